package dev.spellwright.cli;

import dev.spellwright.examples.balance.BalanceStudy;
import picocli.CommandLine.Command;

@Command(
        name = "balance",
        description = "Prints a balance study: armor in Bluvardy, and doubled counterspells in Fudge.",
        footer = "  spellwright balance")
final class BalanceCommand extends PrintingCommand {
    @Override
    public void run() {
        BalanceStudy.tables().forEach(this::print);
    }
}
