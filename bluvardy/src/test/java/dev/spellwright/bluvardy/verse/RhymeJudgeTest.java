package dev.spellwright.bluvardy.verse;

import static dev.spellwright.bluvardy.verse.RhymeGrade.NEAR;
import static dev.spellwright.bluvardy.verse.RhymeGrade.NONE;
import static dev.spellwright.bluvardy.verse.RhymeGrade.PERFECT;
import static dev.spellwright.bluvardy.verse.RhymeGrade.SPELLING;
import static dev.spellwright.bluvardy.verse.RhymeGrade.UNJUDGED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class RhymeJudgeTest {
    private static final RhymeJudge EAR = RhymeJudge.bySound();

    /** Each of the pairs, written {@code cat/hat}, gets this grade in either order. */
    private static void grades(RhymeJudge judge, RhymeGrade grade, boolean guessed, String pairs) {
        assertSoftly(softly -> {
            for (String pair : pairs.trim().split("\\s+", -1)) {
                String[] words = pair.split("/", -1);
                softly.assertThat(judge.judge(words[0], words[1]))
                        .isEqualTo(new Rhyme(grade, words[0], words[1], guessed));
                softly.assertThat(judge.judge(words[1], words[0]))
                        .isEqualTo(new Rhyme(grade, words[1], words[0], guessed));
            }
        });
    }

    @Test
    void everydayRhymesArePerfect() {
        grades(EAR, PERFECT, false, """
                night/light cat/hat fire/higher hour/flower stone/thrown blue/through eight/gate here/near poor/sure
                dog/frog off/cough song/wrong royal/oil dial/mile fuel/cool roses/poses prince/hints tomorrow/sorrow
                wizard/lizard dragon/wagon magic/tragic potion/ocean thunder/wonder table/label running/cunning
                moonlight/bite said/bed one/sun two/you eye/sky knight/night mystery/history we'll/feel
                ability/fragility fae/away was/does
                """);
    }

    @Test
    void everyPronunciationCounts() {
        grades(EAR, PERFECT, false, "wind/kind wind/sinned read/bed read/seed bow/cow bow/go tear/air tear/ear");
    }

    @Test
    void closeSoundsAreNear() {
        grades(EAR, NEAR, false, """
                time/mine peace/ease wish/bliss leaf/leave sun/sung feet/sit home/come past/haste sky/solitary homes/comes breath/wreath shade/bed join/line good/blood
                star/war near/there heard/feared sea/memory eye/symmetry went/innocent memory/eternity king/running
                heaven/given summer/runner taking/bacon stone/bones mine/kind lord/fraud more/law
                """);
    }

    @Test
    void loanwordsAndRareWordsAreSaidAsPeopleSayThem() {
        grades(
                EAR,
                PERFECT,
                false,
                "faux/go niche/quiche niche/rich duvet/day draught/craft been/seen missile/thistle");
        grades(EAR, PERFECT, true, "phial/smile phial/vial snapt/apt constraynd/gained zargon/don");
    }

    @Test
    void aRhymeOfTwoSyllablesIsForgivenSmallSlips() {
        grades(EAR, NEAR, false, """
                fishes/ditches silver/river goblin/wobbling wizard/scissors magic/gadget timber/cinder orange/porridge
                purple/circle remedy/enemy
                """);
        grades(EAR, NONE, false, "wizard/winter goblin/copper magic/castle dragon/dragons silver/sulfur");
    }

    @Test
    void aRhymeOfOneSyllableIsForgivenOneConsonant() {
        grades(
                EAR,
                NEAR,
                false,
                "sleep/creek wish/witch breath/less cries/sky tried/high crimes/shine mist/kiss thieves/bees");
        grades(EAR, NONE, false, "cry/cries play/played rose/go side/sky sleep/seal");
    }

    @Test
    void accentsThatDropAnRAreHeard() {
        grades(EAR, NEAR, false, """
                star/spa idea/near water/quarter drama/armor calm/farm sauce/horse pass/farce china/finer messiah/fire
                mayor/there
                """);
        grades(EAR, NONE, false, "pot/part cat/cart boss/horse bee/beer");
    }

    @Test
    void aSyllableMayBeSlurred() {
        grades(EAR, NEAR, false, "poem/home ruin/moon betrayal/fail lion/shine");
    }

    @Test
    void oldSoundsOfASpellingRhymeForTheEye() {
        grades(EAR, SPELLING, false, "goes/whose swan/ran dream/fame come/doom trance/radiance confusion/salvation");
        grades(EAR, NONE, false, "caught/cat mouse/rose seem/fame");
    }

    @Test
    void rhymesForTheEyeGoBySpelling() {
        grades(EAR, SPELLING, false, "love/move cough/bough though/rough go/do now/know have/grave laughter/daughter");
    }

    @Test
    void wordsThatSoundUnlikeNeverPass() {
        grades(EAR, NONE, false, """
                cat/dog fire/stone running/table running/walking happy/city table/little nation/motion sun/moon
                light/dark stone/rain cat/cut bed/bad day/sea me/my quickly/slowly wanted/needed boxes/horses
                father/sister magic/music dragon/demon shadow/window sun/ribbon water/fire hot/heart day/days
                year/are water/are face/us game/am area/to cat/cap bottles/bet enemies/memory hot/hearts cat/gate sky/happy sun/stone moon/stone cut/boat gate/feet door/star night/nine bird/bead sun/running memory/happy fire/fair
                """);
    }

    @Test
    void aWordDoesNotRhymeWithItself() {
        assertThat(EAR.judge("Out of the night", "Into the NÍGHT!"))
                .isEqualTo(new Rhyme(NONE, "night", "night", false));
        grades(EAR, NONE, false, "to-night/tonight zorth/zorth li'ght/light");
        grades(RhymeJudge.bySpelling(), NONE, false, "night/night");
    }

    @Test
    void inventedNamesAreSaidLikeKnownWords() {
        grades(EAR, PERFECT, true, """
                zorth/north kazam/ham throg/dog zune/moon skree/free morgath/wrath zarathar/star grimblefex/hex
                dragonfire/desire nationalism/rationalism unbred/dead zorths/fourths thrumble/humble zake/ache icefire/higher dragonsew/go
                scry/eye scries/rise scried/hide scrying/sighing wyrm/term glorped/warped
                """);
        grades(
                EAR,
                NONE,
                true,
                "zorth/cat emote/free forswore/see vecna/cat zorping/running flibber/table zzz/brr throg/stone");
        grades(EAR, SPELLING, true, "zaqx/blaqx");
    }

    @Test
    void endingsAreAddedToKnownStems() {
        grades(EAR, PERFECT, true, """
                hexes/vexes smites/nights ghouled/cooled hexed/next writeth/biteth nigher/fire wraith's/faiths
                gnoming/roaming shunnest/runnest know'st/ghost trieth/dieth moonless/tuneless
                bluely/truly gloated/moated elfs/shelf's
                """);
    }

    @Test
    void elisionsAndOtherSpellingsAreRepaired() {
        grades(EAR, PERFECT, true, """
                o'er/more whate'er/hair charm'd/harmed heav'n/seven dy'd/side
                vapour/paper splendour/tender loue/dove feare/near beautie/duty
                opprest/rest magick/tragic fiiiire/higher doooom/room
                """);
    }

    @Test
    void hyphenatedWordsEndAsTheirLastPart() {
        grades(EAR, PERFECT, true, "to-day/say will-o-the-wisp/crisp cherry-red/bed half-zorth/north");
    }

    @Test
    void numeralsAreReadAloud() {
        grades(EAR, PERFECT, true, """
                7/heaven 0/hero 00/hero 10/then 12/delve 19/seen 20/plenty d20/plenty 42/blue 90/ninety 110/hen
                100/hundred 1,000/thousand 20000/thousand 3,000,000/billion 1000000000000000000/million 21st/worst
                2nd/reckoned 3rd/bird 4th/north 5th/fifth 8th/eighth 9th/ninth 20th/twentieth 6s/sixes 80s/eighties
                2s/news
                """);
        grades(EAR, NONE, true, "7/cat 100/hero");
    }

    @Test
    void initialsAreSaidByTheirNames() {
        grades(EAR, PERFECT, true, "xp/free npc/be dm/gem xl/spell npcs/please");
        grades(EAR, NONE, true, "xp/cap npc/mess");
    }

    @Test
    void aFinalAcuteIsSounded() {
        assertThat(EAR.judge("You parried me, TOUCHÉ!", "another day"))
                .isEqualTo(new Rhyme(PERFECT, "touche", "day", true));
        assertThat(EAR.judge("away", "a glass of rose\u0301").grade()).isEqualTo(PERFECT);
        assertThat(EAR.judge("away", "the café has a rose").grade()).isEqualTo(NONE);
        assertThat(EAR.judge("a rose", "a rosé").grade()).isEqualTo(NONE);
    }

    @Test
    void anEmoticonIsNotSpoken() {
        for (String face : "<3 :D ;-P xD :3 =o".split(" ", -1)) {
            assertThat(EAR.judge("Give me light " + face, "end the night! " + face))
                    .isEqualTo(new Rhyme(PERFECT, "light", "night", true));
        }
    }

    @Test
    void aPastedLineNumberIsNotSpoken() {
        assertThat(EAR.judge("Out of night, 15", "kindle light")).isEqualTo(new Rhyme(PERFECT, "night", "light", true));
        assertThat(EAR.judge("Out of night", "kindle light12.")).isEqualTo(new Rhyme(PERFECT, "night", "light", true));
        assertThat(EAR.judge("Count them: 3", "set me free")).isEqualTo(new Rhyme(PERFECT, "3", "free", true));
        assertThat(EAR.judge("I count to 3", "and vanish you")).isEqualTo(new Rhyme(NONE, "3", "you", true));
        assertThat(EAR.judge("A cat, 15", "a dog")).isEqualTo(new Rhyme(NONE, "15", "dog", true));
    }

    @Test
    void anotherScriptIsNotJudged() {
        grades(EAR, UNJUDGED, false, "ночь/дочь light/光");
        grades(EAR, PERFECT, false, "quiz/fizz");
    }

    @Test
    void aLineWithNoWordDoesNotRhyme() {
        assertThat(EAR.judge("...", "light")).isEqualTo(new Rhyme(NONE, "", "light", true));
    }

    @Test
    void theJudgeBySpellingKnowsCommonSpellingsOfASound() {
        grades(RhymeJudge.bySpelling(), SPELLING, true, """
                night/light night/kite rain/lane boat/note sea/tree blue/new sky/high back/yak forget/set table/cable
                running/cunning charm'd/harmed 7/eleven cough/bough
                """);
        grades(RhymeJudge.bySpelling(), NONE, true, """
                cat/dog fire/stone running/table running/walking bed/wanted stone/the brr/psst happy/city
                """);
    }

    @Test
    void aHostsJudgeIsALambda() {
        RhymeJudge generous = couplet -> Rhyme.of(couplet, NEAR);
        grades(generous, NEAR, false, "cat/dog");
    }

    @Test
    void gradesAreOrdered() {
        assertThat(RhymeGrade.values())
                .filteredOn(grade -> grade.isAtLeast(NEAR))
                .containsExactly(PERFECT, NEAR);
        assertThat(RhymeGrade.values())
                .filteredOn(grade -> new Rhyme(grade, "a", "b", false).rhymes())
                .containsExactly(PERFECT, NEAR, SPELLING);
    }

    @Test
    void theLongestWordIsJudgedByItsEnd() {
        assertThat(EAR.judge("zo".repeat(4_990) + "rth", "north").grade()).isEqualTo(PERFECT);
    }

    @Property(tries = 300, seed = "4")
    void theOrderOfLinesDoesNotMatter(
            @ForAll @CharRange(from = 'a', to = 'z') @Chars({'e', '\'', '-', '1', '0', ','}) @StringLength(max = 6)
                    String a,
            @ForAll @CharRange(from = 'a', to = 'u') @StringLength(max = 3) String b) {
        assertThat(EAR.judge(a, b).grade()).isEqualTo(EAR.judge(b, a).grade());
    }
}
