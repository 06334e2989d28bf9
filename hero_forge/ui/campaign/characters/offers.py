"""What an open character says of its campaign, and the way on."""

from collections.abc import Callable
from functools import partial

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.gamemaster.campaigns.differences import rule_differences
from hero_forge.storage.settings_file import read_settings, remember
from hero_forge.ui.character.offers import Offer
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.notice import Notice
from hero_forge.ui.documents.open_campaigns import OpenCampaigns
from hero_forge.ui.widgets.banner import Action

_MOST_REMEMBERED = 200


class CampaignOffers:
    def __init__(
        self,
        campaigns: OpenCampaigns,
        notice: Notice,
        update: Callable[[CharacterDocument], object],
        take_in: Callable[[CharacterDocument], object],
    ) -> None:
        self._campaigns = campaigns
        self._notice = notice
        self._update = update
        self._take_in = take_in
        self._files = campaigns.files
        self._folder = campaigns.files.folder

    def offer_for(self, document: CharacterDocument) -> Offer | None:
        own = document.editor.character.campaign
        if not own:
            return None
        found = self._files.files_of(own)
        if not found:
            return self._without_file(own)
        campaign = found[0].campaign
        if len(found) > 1:
            choose = Action("Choose one…", lambda: self._campaigns.with_latest(own, lambda _: None))
            words = f"Two files in your folder hold different versions of the campaign “{own.name}”."
            return Offer(words, [choose], "warning")
        edited = any(rule_differences(document.evaluation, campaign))
        see = Action("See what changes…", partial(self._update, document))
        if document.path and not self._folder.holds(document.path):
            rules = "another version of your campaign" if edited else "your campaign"
            words = f"This character is not in your folder, and follows {rules} “{campaign.name}”."
            take_in = Action("Take it in…", partial(self._take_in, document))
            return Offer(words, [take_in, see] if edited else [take_in], about=campaign.for_players())
        if edited:
            words = (
                f"The campaign “{campaign.name}” has been edited, and differs from this character’s copy. "
                "The character stays as it is unless you update it."
            )
            return Offer(words, [see], about=campaign.for_players())
        return None

    def _without_file(self, own: Campaign) -> Offer | None:
        whole = "This character has its own copy of the rules, so nothing is missing."
        if unreadable := self._files.unreadable(own):
            return Offer(f"The campaign’s file cannot be opened. {unreadable[1]} {whole}", [], "warning")
        if own.id in read_settings(self._folder.path).campaigns_not_needed:
            return None
        decline = Action("Don’t tell me again", partial(self._do_without, own), "quiet")
        make = partial(self._notice.attempt, partial(self._make, own))
        binned = self._files.last_binned(own)
        if binned or self._folder.versions_of_campaign(own.id).is_dir():
            actions = [Action("Bring it back from this copy", make)]
            if binned:  # it has the recipes, which a character's copy lacks
                restore = partial(self._notice.attempt, partial(self._folder.restore, binned.path))
                actions.insert(0, Action("Take it out of the bin", restore))
            return Offer(f"The campaign “{own.name}” was deleted. {whole}", actions, decline=decline)
        words = f"The campaign “{own.name}” is not in your folder. {whole}"
        return Offer(words, [Action("Add it from this copy", make)], decline=decline)

    def _make(self, own: Campaign) -> None:
        def save(campaign: Campaign) -> None:
            if failure := self._campaigns.document(campaign).save_error:
                self._notice.tell(failure, "error")
            else:
                self._notice.tell(f"“{campaign.name}” is now in your folder, and in the Campaign menu.", "ok")

        self._campaigns.with_latest(own, save)

    def _do_without(self, own: Campaign) -> None:
        ids = [*read_settings(self._folder.path).campaigns_not_needed, own.id]
        remember(self._folder.path, campaigns_not_needed=ids[-_MOST_REMEMBERED:])
