// The buttons that move the eye round a board.
import {fromSeat, Pose} from "./board/camera";
import {BoardView} from "./board/view";
import {button, labelled} from "./dom";
import {say} from "./phrases";
import {Stage} from "./wire";

export function toolButton(id: string, text: string, description: string, act: () => void): HTMLButtonElement
{
    return labelled(button(id, text, act, "tool"), {"title" : description, "aria-label" : description});
}

export function zoomButtons(board: BoardView): HTMLButtonElement[]
{
    return [
        toolButton("zoomOut", "−", say("web.zoom_out"), () => board.moveTo({zoom : board.pose.zoom / 1.25})),
        toolButton("zoomIn", "+", say("web.zoom_in"), () => board.moveTo({zoom : board.pose.zoom * 1.25}))
    ];
}

/** Each button has the key that it has on the desktop as its `data-key`. */
export function viewButtons(board: BoardView, stage: Stage, home: Pose): HTMLButtonElement[]
{
    const isTable = stage.world === "director";
    const look =
        (key: string, id: string, text: string, description: string, pose: Pose): HTMLButtonElement =>
            labelled(toolButton(id, text, say("board.with_key", {action : description, key}),
                                () => board.moveTo(pose)),
                     {"data-key" : key});
    const seats = [ "D1", "D2", "D3", "builder" ].flatMap((seat, index) => {
        const name = say(isTable ? `seat.${seat}` : "board.front");
        return seat === "builder" || (isTable && stage.seats.includes(seat))
                   ? [ look(String(index + 1), `view${seat}`, name,
                            say("board.look_from", {seat : say(`seat.${seat}`)}), fromSeat(seat)) ]
                   : [];
    });
    return [
        ...seats,
        look("5", "viewAbove", say("board.above"), say("board.look_from_above"),
             {yaw : 0, pitch : 88, zoom : 0.9}),
        look("0", "viewReset", "⟲", say("board.reset"), home), ...zoomButtons(board)
    ];
}
