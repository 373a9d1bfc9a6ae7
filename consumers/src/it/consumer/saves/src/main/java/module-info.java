module host {
    requires dev.spellwright.json;
}
