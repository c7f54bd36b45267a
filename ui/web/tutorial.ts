import {wrapped} from "./board/camera";
import {BoardView} from "./board/view";
import {box, button, labelled, make, write} from "./dom";
import {say} from "./phrases";
import {Screen, Visit} from "./screen";
import {zoomButtons} from "./view_buttons";
import {TutorialPage} from "./wire";

/** Leads a participant through turning the board, zooming, and naming the hidden block's color. */
export function tutorialScreen(page: TutorialPage, visit: Visit): Screen
{
    const scene = {size : page.size, pieces : page.board};
    const board = new BoardView("board", say("board.name"), scene);
    const task = labelled(make("p", {id : "task", className : "prose"}), {role : "status"});
    const next = button("continue", say("page.continue"), () => visit.finish(), "primary");
    const colors =
        page.choices.map(color => button(`seen_${color}`, say(`color.${color}`),
                                         () => show(color === page.hidden ? "done" : "look_again")));
    let current = "";
    const show = (name: string): void => {
        current = name;
        write(task, say(name === "zoom" ? "web.tutorial_zoom" : `tutorial.${name}`));
        colors.forEach(own => own.hidden = !name.startsWith("look"));
        next.hidden = name !== "done";
    };
    let from = {yaw : 0, pitch : 22, zoom : 1};
    board.setPose(from);
    board.show(scene, {letters : true, seats : [ {seat : "builder", text : say("board.front")} ]});
    board.onPose = pose => {
        if (current === "turn" && Math.abs(wrapped(pose.yaw - from.yaw)) >= 20) {
            from = pose;
            show("zoom");
        } else if (current === "zoom" && pose.zoom !== from.zoom) {
            show("look");
        }
    };
    show("turn");
    return {
        element :
            make("main", {className : "reading tutorial"}, make("h1", {tabIndex : -1}, page.title), task,
                 box("buttons", box("apart tools", ...zoomButtons(board)), ...colors, next), board.element)
    };
}
