"""Any answer that a question's widget could send, sensible or not."""

from dataclasses import replace

from hero_forge.engine.belongings.items import ITEM_KINDS
from hero_forge.engine.questions import (
    Assign,
    Choice,
    Inventory,
    NumberQuestion,
    Pick,
    Rows,
    Spend,
    Switch,
    Text,
)
from hero_forge.engine.questions.options import CUSTOM, MAX_NAME
from hero_forge.engine.questions.rows import entries_in
from hero_forge.engine.questions.spend import cell_key
from tests.stateful.chance import ODD_TEXTS


def any_number(chance, least, most):
    return chance.choice(
        [least, most, chance.randint(least, most), min(most, max(least, chance.randint(0, 9)))]
    )


def any_values(chance, fields):
    return {field.id: _any_value(chance, field) for field in fields}


def _any_value(chance, field):
    if field.choices:
        return chance.choice(field.choices)[0]
    if field.tidy:
        return chance.choice([field.default, "0", "3", "2d10", "(1d4+1)x5", "1d4/2-9"])
    if isinstance(field.default, bool):
        return chance.random() < 0.5
    if isinstance(field.default, int):
        return chance.choice([field.default, any_number(chance, field.least, max(field.least, field.most))])
    return chance.choice([*ODD_TEXTS, *field.hints])[:MAX_NAME].strip()


def _any_option(chance, question, options):
    own = chance.choice(ODD_TEXTS)[:MAX_NAME].strip()
    if question.custom and own and chance.random() < 0.3:
        return CUSTOM + own
    return chance.choice(options).id if options else None


def any_answer(chance, asked):
    """None if there is nothing to send."""
    question, stored = asked.question, asked.stored
    match question:
        case Text():
            return chance.choice([*ODD_TEXTS, *question.hints, *["two\nlines"] * question.long])
        case Switch():
            return not asked.answer.value
        case NumberQuestion() if question.least <= question.most:
            return any_number(chance, question.least, question.most)
        case Choice():
            return _any_option(chance, question, question.options)
        case Pick():
            ids = question.ids(stored)
            id = chance.choice([_any_option(chance, question, question.options), *ids[-1:]])
            return id and (tuple(other for other in ids if other != id) if id in ids else (*ids, id))
        case Assign():
            return question.moved(stored, chance.choice(question.slots).id, chance.choice(question.values))
        case Spend() if question.targets and question.pools:
            return _any_spending(chance, question, asked)
        case Rows():
            return _any_rows(chance, question, asked)
        case Inventory():
            return _any_belongings(chance, question, asked)


def _any_belongings(chance, question, asked):
    way, kind, owned = chance.random(), chance.choice(ITEM_KINDS), asked.answer.value
    if owned and way < 0.4:
        values = {"quantity": chance.choice([0, 1, 7]), "carried": chance.random() < 0.5}
        return question.changing(asked.stored, chance.choice(owned), values)
    if way < 0.7:
        option = chance.choice(question.catalogue.goods)
        return question.adding(asked.stored, option.id, any_values(chance, option.fields))
    name = chance.choice(ODD_TEXTS)[:MAX_NAME].strip() or "Thing"
    return question.writing_in(
        asked.stored, name, kind, any_values(chance, question.catalogue.fields_for(kind))
    )


def _any_spending(chance, question, asked):
    pool, target = chance.choice(question.pools), chance.choice(question.targets)
    stepped = asked.answer.value.stepped(pool, target, chance.choice([-5, -1, 1, 5, 999]))
    amount = chance.choice([stepped, stepped, 0, any_number(chance, min(target.least, 0), 9999)])
    return question.changed(asked.stored, {cell_key(pool.id, target.id): amount})


def _any_rows(chance, question, asked):
    entries = entries_in(asked.stored)
    if not asked.answer.value or chance.random() < 0.5:
        id = _any_option(chance, question, question.offered(asked.stored))
        return id and question.added(asked.stored, id, {})
    row = chance.choice(asked.answer.value)
    if not row.option.fields or chance.random() < 0.3:
        return tuple(entry for entry in entries if entry.id != row.id)
    values = any_values(chance, [chance.choice(row.option.fields)])
    return tuple(replace(e, values={**e.values, **values}) if e.id == row.id else e for e in entries)
