"""Every line that is said from the first victory on. All spoilers.

To reword a line, change its text. To add one, add a Remark with a new id to a table. No other file
needs to change: memory.json and replays store only ids, so keep the id of an existing line.

Of the remarks whose conditions (circumstances.py) are true, the first unheard ones are said. The
dialogue box holds two rows of 42 letters. A name in braces is a count from ledger.py;
{killed} and {spared} give theirs in words, such as "twice".
"""

from enum import Enum, auto
from typing import NamedTuple

from scenes.undertale1.rules.circumstances import When
from scenes.undertale1.rules.ledger import Route


class Topic(Enum):
    PEL = auto()
    MOTHKIN = auto()
    VENDOR = auto()
    GRAVES = auto()
    SIGN = auto()
    DARK_PORTAL = auto()
    WAKING = auto()
    BATTLE = auto()
    DOOR = auto()
    DEEDS = auto()
    NAME = auto()
    FAREWELL = auto()


class Remark(NamedTuple):
    id: str
    when: When
    text: str
    once: bool = False  # Otherwise it may be repeated when there is nothing new.


# fmt: off
REMARKS: dict[Topic, tuple[Remark, ...]] = {
    Topic.PEL: (
        Remark("pel.first_kill", When.ASLEEP | When.KILLED,
            "One pebble, deceased. I have used ink. That has never stopped anyone."),
        Remark("pel.first_spare", When.ASLEEP | When.SPARED,
            "One pebble, departed happy. We have no form for that."),
        Remark("pel.swords", When.ALWAYS,
            "Do not look for the swords. They were listed, but never drawn.", once=True),
        Remark("pel.pencil", When.AWAKE | When.STANDING | When.SAVE_GONE | When.OFTEN_DELETED,
            "{saves_deleted} files deleted. I have started writing yours in pencil."),
        Remark("pel.your_copy", When.AWAKE | When.STANDING | When.SAVE_GONE,
            "You deleted the file. That was your copy."),
        Remark("pel.stamp", When.IT_HAD_LAUGHED | When.OFTEN_KILLED_LAUGHING,
            "The joke, then the knife. {killed_laughing} times. I have had a stamp made."),
        Remark("pel.laughed_first", When.AWAKE | When.IT_HAD_LAUGHED,
            "The record shows that it laughed first. I am required to note the order."),
        Remark("pel.apologies", When.KILLED_THEN_SPARED | When.OFTEN_KILLED_THEN_SPARED,
            "{killed_then_spared} apologies on file. Each is stapled to its reason."),
        Remark("pel.filed_on_top", When.SPARED | When.AFTER_A_KILL,
            "Spared, this time. I have filed it on top of the other thing."),
        Remark("pel.filed_together", When.SPARED_THEN_KILLED | When.OFTEN_SPARED_THEN_KILLED,
            "Mercy, then the knife, {spared_then_killed} times over. I no longer file them apart."),
        Remark("pel.you_knew", When.KILLED | When.AFTER_A_SPARE,
            "You knew how to let it go. I have the page where you did."),
        Remark("pel.runes_issued", When.KILLED | When.AFTER_A_KILL,
            "Cracked Runes issued: {times_killed}. Pebbles in the meadow, ever: 1."),
        Remark("pel.rune", When.HAS_RUNE,
            "That rune is not a prize. It is the part that did the remembering."),
        Remark("pel.duplicate", When.SPARED | When.AFTER_A_SPARE,
            "Spared again. A duplicate. I will keep it anyway."),
        Remark("pel.ditto", When.SPARED | When.OFTEN_SPARED,
            "Spared, ditto, ditto. It is the dullest file I have. I read it at night."),
        Remark("pel.kept_neither", When.STANDING | When.KILLED_THEN_SPARED,
            "Killed: {times_killed}. Then spared: {times_spared}. You kept neither."),
        Remark("pel.curiosity", When.STANDING | When.SPARED_THEN_KILLED,
            "Spared: {times_spared}. Then killed: {times_killed}. Filed under curiosity."),
        Remark("pel.drawer", When.STANDING | When.AFTER_A_KILL | When.MANY_KILLS_UNDONE,
            "{kills_undone} death certificates, one pebble. The drawer no longer shuts."),
        Remark("pel.certificate", When.STANDING | When.AFTER_A_KILL,
            "I have a death certificate for that pebble. Please do not tell it."),
        Remark("pel.departures", When.STANDING | When.AFTER_A_SPARE | When.MANY_SPARES_UNDONE,
            "Departures: {spares_undone}. Distance covered: none."),
        Remark("pel.checked_out", When.STANDING | When.AFTER_A_SPARE,
            "That pebble checked out. I stamped it myself. Who brought it back?"),
        Remark("pel.totals", When.AWAKE,
            "Blows: {blows}. Jokes: {talks}. Endings withdrawn: {undone}. You did not ask."),
        Remark("pel.your_deaths", When.AWAKE | When.HAS_DIED,
            "Your own deaths: {deaths}. Nobody has asked to have those undone."),
        Remark("pel.downstairs", When.AWAKE | When.ONCE_DELETED,
            "Deleted files are not gone. They are downstairs."),
    ),
    Topic.MOTHKIN: (
        Remark("mothkin.first_kill", When.ASLEEP | When.KILLED,
            "It is so quiet. I did not know that the pebble had been making a sound."),
        Remark("mothkin.first_spare", When.ASLEEP | When.SPARED,
            "It rolled past me, giggling. I did not know that anything here could leave."),
        Remark("mothkin.whole_day", When.AWAKE | When.STANDING | When.SAVE_GONE,
            "There was a whole day here. I was in it."),
        Remark("mothkin.the_rest", When.AWAKE | When.IT_HAD_LAUGHED,
            "I heard it laugh. Then I heard the rest."),
        Remark("mothkin.dust", When.STANDING | When.AFTER_A_KILL | When.MANY_KILLS_UNDONE,
            "The dust has stopped settling. It knows it will be needed."),
        Remark("mothkin.miss_it", When.STANDING | When.AFTER_A_KILL,
            "The pebble is right there. So why do I miss it?"),
        Remark("mothkin.sea", When.STANDING | When.AFTER_A_SPARE,
            "I dreamed that it got as far as the sea."),
        Remark("mothkin.hole", When.SPARED | When.AFTER_A_KILL,
            "It rolled away. The hole it left before is still here."),
        Remark("mothkin.wind_goes_around", When.AWAKE | When.KILLED,
            "The wind still goes around the place where it sat."),
        Remark("mothkin.keep_this_one", When.SPARED | When.MERCIFUL,
            "It is quiet in the good way. Could we keep this one?"),
        Remark("mothkin.goodbyes", When.OFTEN_SPARED,
            "It has started saying goodbye to me in advance."),
        Remark("mothkin.fanned", When.HAS_DIED,
            "You were lying by the sign. I fanned you. It is the only thing I know."),
    ),
    Topic.VENDOR: (
        Remark("vendor.first_kill", When.ASLEEP | When.KILLED,
            "Heard the crunch from here! Terrible for the price of gravel!"),
        Remark("vendor.first_spare", When.ASLEEP | When.SPARED,
            "A pebble rolled through! Bought nothing! At last, someone reads the sign!"),
        Remark("vendor.serious", When.TIME_TO_BE_SERIOUS,
            "It feels it every time. That one is not a rumor.", once=True),
        Remark("vendor.mystery_tag", When.ALWAYS,
            "The Mystery Tag? I only ask. I never said I had one.", once=True),
        Remark("vendor.barely_deleted", When.AWAKE | When.STANDING | When.SAVE_GONE,
            "One save file, barely deleted! Smells just like you!"),
        Remark("vendor.rune", When.HAS_RUNE,
            "A Cracked Rune! No, put it away! It is still warm!"),
        Remark("vendor.refurbished", When.STANDING | When.AFTER_A_KILL,
            "Refurbished pebble! You can hardly see the join!"),
        Remark("vendor.returned", When.STANDING | When.AFTER_A_SPARE,
            "One happy ending, returned! Was it the wrong size?"),
        Remark("vendor.secondhand", When.SPARED | When.AFTER_A_KILL,
            "Secondhand mercy! Works almost like new!"),
        Remark("vendor.loyalty", When.OFTEN_SPARED,
            "Loyalty card! Spare nine pebbles, and the tenth is the same pebble!"),
        Remark("vendor.carbon", When.AWAKE | When.NEVER_DELETED,
            "Rumor! Delete your save file, and Pel still has the carbon copy!"),
        Remark("vendor.the_usual", When.AWAKE,
            "Welcome, first-time customer! The usual?"),
    ),
    Topic.GRAVES: (
        Remark("graves.fourth", When.KILLED,
            "Three graves, and the start of a fourth. It is very small."),
        Remark("graves.string", When.SPARED,
            "Three graves. A fourth was measured out. Grass has grown over the string."),
        Remark("graves.not_told", When.STANDING | When.AFTER_A_KILL,
            "The small grave is empty again. Its flowers have not been told."),
        Remark("graves.names", When.ALWAYS,
            "The stones say NAME HERE, NAME HERE, and BELOVED NAME HERE."),
        Remark("graves.your_height", When.HAS_DIED,
            "Someone has marked your height on the middle one, in pencil."),
    ),
    Topic.SIGN: (
        Remark("sign.back", When.AWAKE,
            "On the back, it says: YOU ARE HERE. Under that, smaller: AGAIN."),
    ),
    # On the first knock.
    Topic.DARK_PORTAL: (
        Remark("dark_portal.old_key", When.ALWAYS,
            "You try the Old Key. The lock is only painted on."),
        Remark("dark_portal.listening", When.DOOR_IS_READY,
            "The chain is slack. Something has been holding it for you."),
        Remark("dark_portal.paint", When.ALWAYS,
            "The Old Key has some paint on it now."),
    ),
    # After a death.
    Topic.WAKING: (
        Remark("waking.pillow", When.MERCIFUL,
            "Someone small has tried to be a pillow, and then gone back to its place."),
        Remark("waking.counted", When.RELENTLESS,
            "It took more than four blows. It was counting, too."),
        Remark("waking.shape", When.ALWAYS,
            "The grass here is already the shape of you."),
    ),
    # Under the battle's intro, on each turn. Only one row fits.
    Topic.BATTLE: (
        Remark("battle.knows_the_joke", When.OPENING | When.AWAKE | When.IT_HAD_LAUGHED,
            "It already knows how the joke ends."),
        Remark("battle.four_blows", When.OPENING | When.AFTER_A_KILL | When.KILLED_AGAIN,
            "It knows that it takes four blows."),
        Remark("battle.gravel", When.OPENING | When.AFTER_A_KILL,
            "It also remembers being gravel."),
        Remark("battle.packed", When.OPENING | When.OFTEN_SPARED,
            "It has already packed."),
        Remark("battle.a_spot", When.OPENING | When.MERCIFUL,
            "It seems to have saved you a spot."),
        Remark("battle.which_of_you", When.OPENING | When.AFTER_A_SPARE | When.KILLED_BUT_NOT_AGAIN,
            "It is not sure which of you has come."),
        Remark("battle.too_soon", When.AFTER_MERCY | When.UNHURT,
            "It cannot go yet. Nobody has talked to it."),
        Remark("battle.knife_hand", When.AFTER_MERCY | When.WOUNDED,
            "It is watching your other hand. Say something."),
        Remark("battle.last_piece", When.AFTER_FIGHT | When.ONE_BLOW_LEFT,
            "It is holding itself together by habit."),
        Remark("battle.still_smiling", When.AFTER_FIGHT | When.NOT_YET_DYING | When.HEARD_A_JOKE,
            "It thinks this may be part of the joke."),
        Remark("battle.erosion", When.AFTER_FIGHT | When.NOT_YET_DYING | When.HEARD_NO_JOKE,
            "It tells itself that this is only erosion."),
        Remark("battle.smaller", When.AFTER_FIGHT | When.NOT_YET_DYING,
            "It remembers a slightly smaller mountain."),
        Remark("battle.mouths_along", When.AFTER_TALK | When.HEARD_MANY_JOKES,
            "It only knows the one joke. It does not mind."),
        Remark("battle.hurts_to_laugh", When.AFTER_TALK | When.WOUNDED,
            "It hurts to laugh. It would go, if you let it."),
        Remark("battle.downhill", When.AFTER_TALK | When.UNHURT,
            "It is leaning downhill, waiting to be let go."),
        Remark("battle.basements", When.AFTER_ITEM,
            "It remembers basements. It was under several."),
        Remark("battle.worried", When.PLAYER_NEARLY_DEAD | When.MERCIFUL,
            "It has noticed how small you are getting."),
    ),
    # Before the door's last word.
    Topic.DOOR: (
        Remark("door.waiting", When.ALWAYS,
            "I remember your name. I am only waiting for you to finish it."),
        Remark("door.initial", When.ASLEEP,
            "You have done one thing. That is only an initial."),
        Remark("door.to_see", When.MERCIFUL | When.MUST_WIN_AGAIN,
            "You let it go. Then you brought it back, to see."),
        Remark("door.now_you_know", When.MIXED | When.SPARED_THEN_KILLED,
            "You let it go, and then you wanted to know. Now you know."),
        Remark("door.gravel", When.MIXED | When.AFTER_A_KILL | When.MUST_WIN_AGAIN,
            "You broke it, and you went back. People go back for two reasons."),
    ),
    # The three parts of the door's last word. Every line that fits is said, in this order.
    Topic.DEEDS: (
        Remark("deeds.what_you_did", When.ALWAYS,
            "You never told me your name. So I call you what you did."),
        Remark("deeds.let_it_go", When.MERCIFUL,
            "You let it go {spared}. Nobody made you."),
        Remark("deeds.put_it_down", When.MERCIFUL | When.HAS_STRUCK,
            "You raised the knife, and you put it down. I counted both."),
        Remark("deeds.same_again", When.MERCIFUL,
            "You found out that nothing here lasts. You were gentle anyway."),
        Remark("deeds.cannot_erase", When.MIXED,
            "You killed it {killed}. Going back cannot erase that."),
        Remark("deeds.came_back", When.MIXED,
            "Then you came back and let it go. That is in the name too."),
        Remark("deeds.gentle_after", When.MIXED,
            "Anyone can be gentle before they know. You were gentle after."),
        Remark("deeds.you_knew", When.RELENTLESS,
            "You killed it {killed}. Only the first time did you not know."),
        Remark("deeds.what_else", When.RELENTLESS,
            "You wanted to see what else it had. It had a mountain. That was all."),
        Remark("deeds.counted_too", When.RELENTLESS | When.KILLED_THEN_SPARED,
            "You let it go as well. I counted that. It does not go into the other."),
    ),
    Topic.NAME: (
        Remark("name.merciful", When.MERCIFUL,
            "Your name is the sound of a small stone, reaching the sea."),
        Remark("name.mixed", When.MIXED,
            "Your name is a cracked cup, mended. It holds water."),
        Remark("name.relentless", When.RELENTLESS,
            "Your name is four blows. And the quiet after."),
    ),
    Topic.FAREWELL: (
        Remark("farewell.good_name", When.MERCIFUL,
            "It is a good name. I would open for it, if I opened."),
        Remark("farewell.seam", When.MIXED,
            "The seam shows. It is the part I like."),
        Remark("farewell.not_locked", When.RELENTLESS,
            "I am not locked to keep something in."),
        Remark("farewell.title", When.ALWAYS,
            "I have written it on the title screen, so it is there when you come back."),
        Remark("farewell.rest_merciful", When.MERCIFUL,
            "That is my last word. You have missed nothing. We can both rest now."),
        Remark("farewell.rest_mixed", When.MIXED,
            "That is my last word. Nothing is owed, and nothing is hidden. Rest now."),
        Remark("farewell.rest_relentless", When.RELENTLESS,
            "That is my last word. There is nothing left to find. You can stop now."),
    ),
}

# These lead the player to the door's last word. The first that fits follows the speaker's remarks.
DIRECTIONS: dict[Topic, tuple[Remark, ...]] = {
    Topic.MOTHKIN: (
        Remark("mothkin.before", When.ASLEEP | When.MUST_GO_BACK,
            "The one by the graves is you, from before. Touch it, and it will be before."),
        Remark("mothkin.once_more", When.MUST_GO_BACK,
            "You could go back once more, and let it go. The door would like that."),
        Remark("mothkin.this_time", When.MUST_WIN_AGAIN,
            "It is waiting to find out who you are this time. So is the dark door."),
        Remark("mothkin.go_and_hear", When.DOOR_IS_READY,
            "The dark door is humming. I take it back. Go and hear it."),
        Remark("mothkin.wind_asked", When.AT_REST | When.RELENTLESS,
            "The wind came by at last. It only asked about the pebble."),
        Remark("mothkin.wind_came", When.AT_REST,
            "The wind came by. It had my name slightly wrong. I said yes."),
    ),
    Topic.PEL: (
        Remark("pel.one_page", When.ASLEEP | When.MUST_GO_BACK,
            "The dark door wants your file, but it is one page. Go back and write another."),
        Remark("pel.amend", When.MUST_GO_BACK | When.KILLED,
            "Your file ends on a knife. Go back and spare it. The door takes amendments."),
        Remark("pel.next_page", When.MUST_WIN_AGAIN,
            "The next page is blank. Settle with the pebble, then report to the dark door."),
        Remark("pel.knock_twice", When.DOOR_IS_READY,
            "Your file is complete. Take it to the dark portal. Knock twice."),
        Remark("pel.closed", When.AT_REST,
            "File closed. There is no further page. I have checked the back."),
    ),
    Topic.VENDOR: (
        Remark("vendor.refunds", When.ASLEEP | When.MUST_GO_BACK,
            "Rumor! The ghost by the graves gives refunds! On anything!"),
        Remark("vendor.second_knock", When.DOOR_IS_READY,
            "Rumor! The dark portal gives way on the second knock! No blade required!"),
        Remark("vendor.sold_out", When.AT_REST,
            "Sold out of rumors! Everything left is true!"),
    ),
    Topic.DOOR: (
        Remark("door.go_back", When.ASLEEP | When.MUST_GO_BACK,
            "Touch the one by the graves, and go back. I want to see what you do twice."),
        Remark("door.rather_not", When.MUST_GO_BACK | When.KILLED,
            "I would rather not name you for that. Go back, let it go, and come to me."),
        Remark("door.once_more", When.MUST_GO_BACK,
            "The one by the graves can take you back. Let it go, and come to me."),
        Remark("door.let_it_go", When.MUST_WIN_AGAIN | When.MIXED,
            "It is in the meadow. If you can let it go, I will have a kind name for you."),
        Remark("door.answer_it", When.MUST_WIN_AGAIN,
            "It is in the meadow. Answer it once more, and I will tell you your name."),
    ),
}
# fmt: on

# On the title screen, once the door's last word on the route has been heard.
TITLE_NAMES = {
    Route.MERCIFUL: "for a small stone, reaching the sea",
    Route.MIXED: "for a cracked cup that holds water",
    Route.RELENTLESS: "for four blows, and the quiet after",
}
