'use strict';

/** The Balance tab: a spreadsheet and a duel file for each system, checked as they are typed, and their report. */
function balanceTab(fight) {
  const [checker, runner] = [new Library(), new Library()];
  const sheet = new Editor(byId('sheet-text'), changed);
  const duel = new Editor(byId('duel-text'), changed);
  /** Each system keeps its own draft, so looking at another loses nothing. */
  const drafts = {system: 'bluvardy', ...memory.recall('balance')};
  let before;
  let report;
  let checking = false;

  const draft = () => ({duel: duel.text, sheet: sheet.text});
  const request = () => ['The duel file', duel.text, sheet.text];
  const refuse = message => show(byId('balance-fault'), message);

  function load(texts) {
    [duel.text, sheet.text] = [texts.duel, texts.sheet];
    changed();
  }

  /** Replacing the text from a script clears the browser's own undo. */
  function replace(texts) {
    before = draft();
    load(texts);
    byId('restore').hidden = false;
  }

  function choose(system) {
    drafts.system = byId('balance').dataset.system = system;
    for (const button of byId('drafts').children) button.ariaPressed = button.value === system;
    byId('restore').hidden = true;
    load(drafts[system] ?? example(system));
  }

  function changed() {
    const untouched = JSON.stringify(draft()) === JSON.stringify(example(drafts.system));
    drafts[drafts.system] = untouched ? undefined : draft();
    const kept = memory.keep('balance', drafts);
    refuse(!kept && !untouched && 'This browser will not keep your edits through a reload. Save them to files.');
    markStale();
    check();
  }

  function markStale() {
    byId('stale').hidden = !report || report.of === JSON.stringify(request());
  }

  async function check() {
    if (checking) return;
    checking = true;
    const asked = request();
    const {faults = [], system, spells, casters} = await checker.ask(['check', ...asked]).catch(refused => refused);
    checking = false;
    if (JSON.stringify(asked) !== JSON.stringify(request())) return check();
    sheet.showFaults(faults.filter(fault => fault.file === 'The spreadsheet'));
    duel.showFaults(faults.filter(fault => fault.file !== 'The spreadsheet'));
    byId('run').disabled = byId('fight').disabled = faults.length > 0;
    show(byId('checked'), faults.length > 0 ? 'Mend what is marked above.' : `${system}: ${spells} spells, ${casters} casters.`);
  }

  /** A spreadsheet that comes alone, and does not suit the casters here, gets casters of its own. */
  async function open(files) {
    const texts = Object.fromEntries(files.map(({name, text}) => [/\.(ya?ml|json)(\.txt)?$/i.test(name) ? 'duel' : 'sheet', text]));
    const sound = ({duel, sheet}) => checker.ask(['check', 'The duel file', duel, sheet]).catch(() => false);
    if (!texts.duel && !await sound({...draft(), ...texts})) {
      const sparring = await checker.ask(['spar', texts.sheet]);
      if (sparring.duel) {
        texts.duel = sparring.duel;
        say('Two new casters know all the spells in this spreadsheet.');
      }
    }
    const whole = {...draft(), ...texts};
    const {system} = await sound(whole);
    if (system) choose(system.toLowerCase());
    replace(whole);
    if (system) run();
  }

  function setRunning(running) {
    byId('running').hidden = !running;
    byId('progress').removeAttribute('value');
  }

  async function run() {
    runner.stop();
    refuse();
    setRunning(true);
    const asked = request();
    try {
      const made = await runner.ask(['balance', ...asked, byId('effort').value, byId('sweep').value],
        share => share > 0 && (byId('progress').value = share));
      report = {...made, of: JSON.stringify(asked)};
      byId('report').srcdoc = report.html;
      byId('results').hidden = false;
      markStale();
      if (byId('controls').contains(document.activeElement)) byId('report-title').focus();
      else say('The report is ready.');
    } catch (fault) {
      refuse(fault.message);
    }
    setRunning(false);
  }

  byId('drafts').onclick = ({target}) => target.closest('button') && choose(target.closest('button').value);
  byId('reset').onclick = () => replace(example(drafts.system));
  byId('restore').onclick = () => replace(before);
  byId('run').onclick = run;
  byId('cancel').onclick = () => {
    runner.stop();
    setRunning(false);
    byId('run').focus();
  };
  byId('fight').onclick = () => fight(draft());
  byId('save-sheet').onclick = () => download(`${drafts.system}.csv`, 'text/csv', `\ufeff${sheet.text}`);
  byId('save-duel').onclick = () => download(`${drafts.system}.yaml`, 'text/yaml', duel.text);
  byId('save-html').onclick = () => download('balance.html', 'text/html', report.html);
  byId('save-csv').onclick = () => download('balance.csv', 'text/csv', report.csv);
  acceptFiles(byId('balance-file'), open, refuse);

  return () => byId('balance').dataset.system || choose(drafts.system);
}
