package tour;

import dev.spellwright.core.text.Text;

/** Prints how each character of the first three planes is classed, and folded in a name. */
final class Characters {
    private Characters() {}

    static void print() {
        StringBuilder lines = new StringBuilder();
        for (int c = 0; c < 0x30000; c++) {
            lines.append(Character.getType(c)).append(' ').append(Character.toLowerCase(Character.toUpperCase(c)));
            for (char folded :
                    Text.fold("a" + new String(Character.toChars(c)) + "a").toCharArray()) {
                lines.append(' ').append((int) folded);
            }
            lines.append('\n');
        }
        System.out.print(lines);
    }
}
