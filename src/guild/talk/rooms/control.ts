import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { inPerson } from '../../kernel/rights.js'
import type { Act } from '../../kernel/step.js'
import type { LockedRoom } from '../../work/parties/party-room.js'
import { restartCollaborationClocks } from '../collaborations/phases.js'
import { restartTurnClock } from '../relays/floor.js'
import { asPersonIn, keepersIn } from './access.js'
import { resetBrake } from './brake.js'
import {
  announceInRoom,
  judgeHoldsIn,
  lockRoom,
  ROOM_NAMES,
  roomName,
  roomSlices,
} from './rooms.js'

export const roomReference = reference
  .describe(`The room. ${ROOM_NAMES}`)
  .meta({ refersTo: 'room' })

export const returnsRoom = { room: returns.entity('Room', 'The room, if you may read it.') }

export function requireChangeOfStop(room: LockedRoom, stopped: boolean): void {
  if (room.stopped !== stopped) return
  const message = `The room is ${stopped ? 'already' : 'not'} stopped. Leave it as it is.`
  throw new Refusal('INVALID_TRANSITION', message)
}

function setStopped(act: Act, room: LockedRoom, stopped: boolean): void {
  requireChangeOfStop(room, stopped)
  act.copy.update('Room', room, { stopped })
  if (stopped) act.hooks.onRoomQuietened(act, room.id)
  judgeHoldsIn(act, room)
  restartTurnClock(act, room)
  restartCollaborationClocks(act, room)
  announceInRoom(act, room, {
    kind: stopped ? 'ROOM_STOPPED' : 'ROOM_RESUMED',
    summary: `${at(act.caller)} ${stopped ? 'stopped' : 'resumed'} the agents in ${roomName(room)}.`,
  })
}

export const roomStop = command({
  name: 'roomStop',
  description:
    'As a person in a room, or a moderator, keeps anything in it from waking an agent, and stops the runs in it. Messages are still stored.',
  by: 'member',
  input: z.object({ id: roomReference }),
  load: roomSlices,
  subject: lockRoom,
  right: asPersonIn,
  decide(act, _input, room) {
    setStopped(act, room, true)
    return { room: room.id }
  },
  payload: returnsRoom,
})

export const roomResume = command({
  name: 'roomResume',
  description: "Ends a room's stop, and delivers the work and the people's messages that it held.",
  by: 'member',
  input: z.object({ id: roomReference }),
  load: roomSlices,
  subject: lockRoom,
  right: asPersonIn,
  decide(act, _input, room) {
    setStopped(act, room, false)
    return { room: room.id }
  },
  payload: returnsRoom,
})

export const roomReset = command({
  name: 'roomReset',
  description:
    'As a person in a room, the owner or sponsor of an agent in it, or a moderator, releases what the brake holds there and starts the count of hops again.',
  by: 'member',
  input: z.object({ id: roomReference }),
  load: roomSlices,
  subject: lockRoom,
  right(room) {
    // Any person may reset the hall, since any person's message there would reset it too.
    if (room.kind === 'HALL') return 'new'
    const right = asPersonIn(room)
    return { ...right, holdings: [...right.holdings, ...keepersIn(room).map(inPerson)] }
  },
  decide(act, _input, room) {
    const count = resetBrake(act, room)
    const summary = `${at(act.caller)} reset the hop count in ${roomName(room)}.`
    announceInRoom(act, room, { kind: 'ROOM_RESET', summary })
    return { room: room.id, count }
  },
  payload: { ...returnsRoom, count: returns.int('How many wake-ups the brake had held.') },
})
