module host {
    requires dev.spellwright.bluvardy;
    requires dev.spellwright.fudge;
    requires dev.spellwright.planeswalker;
}
