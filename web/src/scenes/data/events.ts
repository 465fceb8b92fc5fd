// A chamber's records: the menus that say which event is which, and one session's timeline.
import { all, one, write } from "../../dom";
import type { Explorer, Scene } from "../../edge/explorer";
import type { Panel } from "../../edge/panel";
import type { Settings } from "../../types";
import { type EventForm, make, offer, onNews, tableData, unset } from "./shared";

type Choose = (values: Settings) => void;

export const connectEvents: Scene = (explorer, panel) => {
  const [section, question] = [one("#events"), one("#question")];
  const timeline = explorer.panel("sessions") as Panel;
  const questionFollows = question.previousElementSibling;
  let form: EventForm | null | undefined;

  onNews(explorer, panel, () => {
    const { preview } = tableData(panel);
    if (panel.problem && !preview) return; // A setting was refused before any reading.
    const isFirst = !form && preview?.events;
    form = preview?.events;
    section.hidden = !form;
    // Any question stands beside the menus that it may be about.
    if (form && !section.contains(question)) one("#event-question").append(question);
    if (!form && section.contains(question)) questionFollows?.after(question);
    showForm(form, (values) => explorer.change(values));
    timeline.element.hidden = !form?.settled;
    timeline.idle = !form?.settled;
    if (!form?.settled) timeline.clear();
    if (isFirst) section.scrollIntoView();
  });
  connectTimeline(explorer, timeline);
};

function showForm(form: EventForm | null | undefined, choose: Choose): void {
  const { menus = [], codes = [], kinds = [], clock = "" } = form ?? {};
  const settingMenus = menus.map(({ name, label, options, value }) => {
    // Other arrays have other codes.
    const cleared = name === "tick" ? {} : unset(kinds.map(([kind]) => kind));
    const select = menu(`event-${name}`, options, value, () =>
      choose({ ...cleared, [name]: select.value }),
    );
    return make("label", { className: "menu" }, label, select);
  });
  const codeMenus = codes.map(({ name, detail, kind }, i) => {
    const select = menu(`code-${i}`, [["", "Unused"], ...kinds], kind, () => {
      const chosen = all<HTMLSelectElement>("#codes select").map(({ value }) => value);
      const list = (wanted: string) =>
        codes.flatMap(({ written }, at) => (chosen[at] === wanted ? [written] : [])).join(",");
      choose(Object.fromEntries(kinds.map(([each]) => [each, list(each)])));
    });
    const caption = make("span", {}, make("b", {}, name), ` ${detail}`);
    return make("label", {}, caption, select);
  });
  renew(one("#event-menus"), settingMenus);
  renew(one("#codes"), codeMenus);
  for (const select of all<HTMLSelectElement>("#codes select")) select.dataset.kind = select.value;
  write(one("#event-clock"), clock);
}

function menu(id: string, options: [string, string][], value: string, onchange: () => void) {
  const items = options.map(([each, caption]) => new Option(caption, each));
  return Object.assign(make("select", { id, onchange }, ...items), { value });
}

/** Menus are replaced only if their words have changed, since the reader may have one open. */
function renew(box: HTMLElement, labels: HTMLElement[]): void {
  const focused = box.contains(document.activeElement) && document.activeElement?.id;
  const [before, after] = [all("label", box), labels].map((each) => each.map((l) => l.textContent));
  if (String(before) !== String(after)) {
    box.replaceChildren(...labels);
    if (focused) document.getElementById(focused)?.focus();
    return;
  }
  for (const select of labels.map((label) => one<HTMLSelectElement>("select", label))) {
    one<HTMLSelectElement>(`#${select.id}`).value = select.value;
  }
}

function connectTimeline(explorer: Explorer, timeline: Panel): void {
  const subjects = one<HTMLSelectElement>("[name='sessions.subject']");
  const sessions = one<HTMLSelectElement>("[name='sessions.session']");

  onNews(explorer, timeline, () => {
    // The subject that was shown may have gone, and another may have fewer sessions.
    const { field } = timeline.problem ?? {};
    if (field?.startsWith("sessions.")) return explorer.change(unset([field]));
    const listed = (timeline.view?.data ?? {}) as { subjects?: string[]; sessions?: string[] };
    const names = (listed.subjects ?? []).map((name): [string, string] => [name, name]);
    const days = (listed.sessions ?? []).map((day, i): [string, string] => [String(i + 1), day]);
    offer(subjects, names, explorer.settings[subjects.name] || (names[0]?.[0] ?? ""));
    offer(sessions, days, explorer.settings[sessions.name] ?? "");
  });
}
