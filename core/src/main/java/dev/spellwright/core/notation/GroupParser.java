package dev.spellwright.core.notation;

import java.util.ArrayList;
import java.util.List;

/** Reads a group in braces, with its modifier. */
final class GroupParser {
    private GroupParser() {}

    /** Reads from the "{". */
    static Node read(Parser parser, Input input) {
        int open = parser.open();
        int termsBefore = parser.terms;
        int diceBefore = input.dice;
        List<Node> members = new ArrayList<>();
        do {
            int at = input.index();
            Node member = parser.check();
            parser.requireWhole(member, at);
            members.add(member);
        } while (input.take(','));
        parser.close(open, "{", '}');
        int after = input.index();
        Keep keep = input.peek() == 'k' || input.peek() == 'd'
                ? new ModifierParser(parser, input, open, null).keep()
                : null;
        if (keep != null && members.size() == 1 && members.get(0).is(Node.ROLLED)) {
            // Roll20 then chooses among the dice, and Foundry among the one total.
            String alone = members.get(0).toString();
            String chosen =
                    members.get(0) instanceof Plain ? alone + input.text.substring(after, input.index()) : alone;
            throw input.ambiguous(open, parser.advice.either(chosen, alone));
        }
        // Some rollers would count the members that meet a comparison, or the dice of a lone one.
        boolean oneDie = members.size() == 1 && parser.terms - termsBefore == 1 && input.dice - diceBefore == 1;
        parser.readGroup(keep == null ? !oneDie : keep.number().is(Node.OPEN) || keep.of(members.size()) != 1);
        return Group.of(members, keep, open, input);
    }
}
