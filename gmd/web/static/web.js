// The page works without this script. With it, the page keeps itself up to date and never reloads:
// every link and form fetches the whole page, from which the parts that have changed are taken.
const POLL_MS = 4000, PATIENCE_MS = 30000, TYPING_MS = 250, COPIED_MS = 2000, SOON_SECONDS = 15 * 60;
const byId = id => document.getElementById(id);
const dialog = byId("dialog"), editor = byId("editor"), offline = byId("offline");
const sent = new Map([...document.querySelectorAll("[data-live]")].map(part => [part.id, part.innerHTML]));
let latest = 0, busy = false, polling = false, endsAt = 0, typing = 0;

/** Only the latest request counts: a slow poll must not uncover roles that were covered meanwhile. */
async function fetchPage(address, options) {
  const number = ++latest;
  let page = null, trouble = offline.dataset.text;
  try {
    const response = await fetch(address, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    const text = await response.text();
    const type = response.headers.get("Content-Type") ?? "";
    if (type.startsWith("text/plain")) trouble = text;
    else page = new DOMParser().parseFromString(text, "text/html");
  } catch { /* the server is out of reach, which `trouble` says */ }
  if (number !== latest) return null;
  if (page?.getElementById("heading") && !dialog) location.replace("/");
  const fits = page?.getElementById(dialog ? "heading" : "trouble");
  offline.textContent = page?.getElementById("trouble")?.textContent ?? trouble;
  offline.hidden = Boolean(fits);
  return fits ? page : null;
}

function update(page) {
  document.title = page.title;
  document.body.dataset.address = page.body.dataset.address;
  for (const fresh of page.querySelectorAll("[data-live]")) {
    const part = byId(fresh.id);
    const lasting = html => html.replace(/data-seconds="\d+">[\d:]*/, "");
    if (lasting(sent.get(fresh.id)) === lasting(fresh.innerHTML)) continue;
    sent.set(fresh.id, fresh.innerHTML);
    for (const open of part.querySelectorAll("details[open]")) page.getElementById(open.id)?.toggleAttribute("open", true);
    part.replaceChildren(...fresh.cloneNode(true).childNodes);
    if (fresh.id === "menu" && byId("search").value) search();
  }
  setCountdown(page);
  if (editor) updateStory(page);
}

function updateStory(page) {
  const saved = page.getElementById("editor");
  const edited = isEdited() && editor.value.trim() !== saved.defaultValue;
  if (!edited && editor.defaultValue !== saved.defaultValue) {
    editor.value = saved.defaultValue;
    byId("preview").replaceChildren(...page.getElementById("preview").childNodes);
  }
  editor.defaultValue = saved.defaultValue;
  editor.form.action = saved.form.getAttribute("action");
  byId("story").hidden = page.getElementById("story").hidden;
  byId("unsaved").hidden = !edited;
}

const isEdited = () => editor.value.trim() !== editor.defaultValue;

function setCountdown(page) {
  endsAt = Date.now() + 1000 * (page.getElementById("countdown")?.dataset.seconds ?? 0);
  showCountdown();
}

function showCountdown() {
  const shown = byId("countdown"), left = Math.max(0, Math.ceil((endsAt - Date.now()) / 1000));
  const two = number => String(Math.floor(number) % 60).padStart(2, "0");
  if (!shown) return;
  shown.textContent = `${Math.floor(left / 3600)}:${two(left / 60)}:${two(left)}`;
  shown.classList.toggle("soon", left < SOON_SECONDS);
}

async function poll() {
  if (busy || polling || document.hidden) return;
  polling = true;
  const page = await fetchPage(document.body.dataset.address);
  polling = false;
  if (page) update(page);
}

/** Follow a link or send a form. If that fails, what he has typed stays where it is. */
async function go(address, options) {
  busy = true;
  const page = await fetchPage(address, options);
  busy = false;
  if (!page) {
    if (dialog.open && !offline.hidden) alert(offline.textContent);
    return;
  }
  update(page);
  const fresh = page.getElementById("dialog"), isOpen = fresh.open;
  dialog.replaceChildren(...fresh.childNodes);
  if (!isOpen) dialog.close();
  else if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  byId("story-unsaved")?.toggleAttribute("hidden", !isEdited());
  // Never the button that carries a command out: a second Enter must not confirm it unread.
  dialog.querySelector(":is(input, select, textarea):invalid, .buttons > [data-closes]")?.focus({ preventScroll: true });
}

function search() {
  const plain = text => text.toLowerCase().replaceAll("ё", "е");
  const words = plain(byId("search").value).split(/\s+/).filter(Boolean);
  for (const group of byId("menu").children) {
    for (const item of group.querySelectorAll("li")) {
      item.hidden = !words.every(word => plain(`${item.dataset.command} ${item.textContent}`).includes(word));
    }
    group.hidden = !group.querySelector("li:not([hidden])");
    group.open = words.length > 0;
  }
}

async function preview() {
  const text = editor.value;
  const response = await fetch("/story", { method: "POST", body: new FormData(editor.form) }).catch(() => null);
  const html = response?.ok ? await response.text() : null;
  if (html !== null && text === editor.value) byId("preview").innerHTML = html;  // the server has escaped it
}

async function copy(button) {
  const source = byId(button.dataset.copies), label = button.textContent;
  source.select();
  // A page that is not on HTTPS or loopback has no `navigator.clipboard`.
  const copied = await navigator.clipboard?.writeText(source.value).then(() => true, () => false);
  if (!(copied || document.execCommand("copy")) || label === button.dataset.done) return;
  button.textContent = button.dataset.done;
  setTimeout(() => { button.textContent = label; }, COPIED_MS);
}

function listen() {
  document.addEventListener("click", event => {
    const link = event.target.closest("a[href^='/']:not([target])"), copier = event.target.closest("[data-copies]");
    if (copier) copy(copier);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.hasAttribute("data-closes")) dialog.close();
    else if (link.matches("#roles.on")) cover();
    else if (!busy) go(link.href);
  });
  document.addEventListener("submit", async event => {
    const form = event.target, button = form.querySelector("button");
    event.preventDefault();
    button.disabled = true;
    await go(form.action, { method: "POST", body: new FormData(form) });
    button.disabled = false;
  });
  dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());
  dialog.addEventListener("change", ({ target }) => {
    const size = [...target.files ?? []].reduce((sum, file) => sum + file.size, 0);
    if (target.files) target.setCustomValidity(size >= target.dataset.limit ? target.dataset.tooLarge : "");
  });
  byId("search").addEventListener("input", search);
  editor.addEventListener("input", () => {
    byId("unsaved").hidden = !isEdited();
    clearTimeout(typing);
    typing = setTimeout(preview, TYPING_MS);
  });
  addEventListener("beforeunload", event => isEdited() && editor.value.trim() && event.preventDefault());
}

/** The roles leave the screen at once, whether or not the server answers. */
function cover() {
  for (const id of ["needs", "table", "night"]) {
    byId(id).replaceChildren();
    sent.set(id, "");
  }
  document.body.dataset.address = "/";
  go("/");
}

if (dialog) {
  history.replaceState(null, "", `/${location.hash}`);  // so a reload covers the roles
  if (dialog.open) {
    dialog.open = false;
    dialog.showModal();
  }
  listen();
  setCountdown(document);
  setInterval(showCountdown, 250);
}
setInterval(poll, POLL_MS);
document.addEventListener("visibilitychange", poll);
