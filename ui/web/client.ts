import {Frame} from "./frame";
import {applyTheme} from "./theme";
import {watch} from "./watch";

applyTheme();
if (location.pathname.endsWith("/watch")) {
    watch();
} else {
    new Frame().run();
}
