import { showFrame } from "./frame.js";
import { workOffline } from "./offline/register.js";
import { startRouting } from "./router.js";
import { onRefusal } from "./store/storage.js";
import { isSupported } from "./support.js";
import { dock } from "./ui/dock.js";
import { Messages } from "./ui/messages.js";
import { t } from "./words.js";

if (isSupported()) {
  showFrame();
  const messages = new Messages();
  dock.append(messages.element);
  document.body.append(dock);
  onRefusal(() => messages.note([t("This browser is not saving your work, so a reload will lose it")]));
  startRouting(document.querySelector("main") as HTMLElement);
  workOffline((take) => messages.note([t("A new version of lexigrid is ready")], { label: t("Update"), take }));
} else {
  document.body.classList.add("unsupported");
}
