// offline.html holds every page, the others as templates. The address's anchor says which is open.
import { all, one } from "../dom";

export function openPage(): void {
  const others = all<HTMLTemplateElement>("template[data-title]");
  if (others.length === 0) return;
  const anchorsOf = (page: ParentNode) => all("[id]", page).map(({ id }) => id);
  const anchors = [one("#page"), ...others.map(({ content }) => content)].map(anchorsOf);
  // Pages may share an anchor, which then leads to the earliest. So does any that is unknown.
  const wanted = () => {
    const anchor = location.hash.slice(1);
    return others[anchors.findIndex((ofPage) => ofPage.includes(anchor)) - 1];
  };

  const open = wanted();
  if (open) {
    one("#page").replaceChildren(open.content);
    document.title = open.dataset.title ?? "";
  }
  if (open || history.scrollRestoration === "manual") {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }
  // A link or the Back button has changed the anchor, with or without the settings.
  addEventListener("popstate", () => {
    if (wanted() === open) return;
    history.scrollRestoration = "manual"; // How far down one page was says nothing of another.
    location.reload();
  });
}
