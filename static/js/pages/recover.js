// Where a recovery link leads. Opening it changes nothing until the button is pressed.

import { navigate } from "../navigation.js";
import { session } from "../net/session.js";
import { text } from "../text/you.js";
import { article } from "../ui/article.js";
import { codeInput, field, lineForm } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { storageWarning } from "../ui/name.js";
import { notify } from "../ui/notices.js";
import { signIn } from "../you/players.js";
import { codeInAddress } from "../you/scanned.js";

export function page() {
  const words = text.recovery;
  const code = codeInput();
  code.value = codeInAddress();
  const recover = async () => {
    await signIn(code.value);
    navigate("./", { replace: true });
    notify(text.names.playingAs(session.player?.name ?? text.game.unnamed));
  };
  const form = lineForm(field(words.code, code), words.use, recover, "primary");
  return article(
    words.welcome,
    h(
      "div",
      { class: "stack" },
      h("p", { class: "lead" }, words.lead),
      storageWarning(),
      h("div", { class: "fields" }, form),
    ),
  );
}
