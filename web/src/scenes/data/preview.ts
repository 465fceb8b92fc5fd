// A table's first rows as they were read, with each column's role as a menu above it.
import { one } from "../../dom";
import type { Settings } from "../../types";
import { type Column, make, type Preview, type Question } from "./shared";

type Choose = (values: Settings) => void;

export function showPreview(
  preview: Preview | undefined,
  question: Question | undefined,
  choose: Choose,
): void {
  const table = one<HTMLTableElement>("#preview");
  const { columns = [], rows = [], header_row: header } = preview ?? {};
  const focused = table.contains(document.activeElement) && document.activeElement?.id;
  const look = ({ index, role }: Column) => ({
    className: question?.columns.includes(index) ? "asked" : role === "unused" ? "unused" : "",
  });
  const number = (text: string) => make("th", { scope: "row" }, text);
  const menus = columns.map((column) => make("td", look(column), roleMenu(column, choose)));
  const names = columns.map((column) => make("th", { scope: "col", ...look(column) }, column.name));
  const lines = rows.map(({ row, cells, left_out }) =>
    make(
      "tr",
      left_out ? { className: "left-out", title: left_out } : {},
      number(String(row)),
      ...columns.map((column, i) => make("td", look(column), cells[i] ?? "")),
    ),
  );
  table.replaceChildren(
    make(
      "thead",
      {},
      make("tr", {}, number("Role"), ...menus),
      make("tr", {}, number(String(header || "Row")), ...names),
    ),
    make("tbody", {}, ...lines),
  );
  const frame = table.parentElement as HTMLElement;
  frame.hidden = columns.length === 0;
  one("#more-columns").hidden = !preview?.more_columns;
  if (focused) document.getElementById(focused)?.focus();
  const asked = table.querySelector<HTMLElement>(".asked");
  if (asked) frame.scrollLeft = asked.offsetLeft + (asked.offsetWidth - frame.clientWidth) / 2;
}

function roleMenu({ index, name, role, options }: Column, choose: Choose): HTMLSelectElement {
  const items = options.map((each) => new Option(each.label, each.role, false, each.role === role));
  if (!role) items.push(Object.assign(new Option("Choose…", "", false, true), { disabled: true }));
  const select = make("select", { id: `role-${index}` }, ...items);
  // As wide as its choice, not as its longest option, so that more columns are in view.
  select.style.width = `${(select.selectedOptions[0]?.text.length ?? 0) * 0.9 + 4}ch`;
  select.setAttribute("aria-label", `Role of ${name}`);
  select.addEventListener("change", () => choose(options[select.selectedIndex]?.settings ?? {}));
  return select;
}
