import { z } from 'zod'
import type { RoomAgent } from '../../../platform/database/models.js'
import { actorSlices, agentNamed } from '../../authority/identity/actor-store.js'
import { at, rootOf } from '../../authority/identity/actors.js'
import { isMuted } from '../../inbox/room-rules.js'
import type { AgentRow, Session } from '../../kernel/caller.js'
import { command } from '../../kernel/command.js'
import type { Slice } from '../../kernel/deciding/slices.js'
import { reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Act } from '../../kernel/step.js'
import type { LockedRoom } from '../../work/parties/party-room.js'
import { skipMutedSpeaker } from '../relays/floor.js'
import { asPersonIn } from './access.js'
import { returnsRoom, roomReference } from './control.js'
import { announceInRoom, judgeHoldsIn, lockRoom, roomName, roomSlices } from './rooms.js'

/**
 * Naming a worker means its root agent. An agent that left while muted can still be named, so that
 * it can be unmuted.
 */
export function requireAgentIn(act: Act, room: LockedRoom, name: string, field: string): AgentRow {
  const named = agentNamed(act, name, field)
  const agent = named.worker ? agentNamed(act, rootOf(named), field) : named
  const attends = room.attendees.some((each) => each.actorId === agent.id)
  if (attends || room.kind === 'HALL' || isMuted(room, agent.id)) return agent
  throw new Refusal(
    'INVALID_INPUT',
    `${field}: ${at(agent)} is not in this room. Name an agent that is.`,
    field,
  )
}

export function setForAgent(
  { copy }: Act,
  room: LockedRoom,
  agentId: string,
  changes: Partial<Pick<RoomAgent, 'muted' | 'keywords'>>,
): void {
  const settings = room.agents.find((each) => each.agentId === agentId)
  if (settings) copy.update('RoomAgent', settings, changes)
  else copy.insert('RoomAgent', { roomId: room.id, agentId, ...changes })
}

function setMuted(act: Act, room: LockedRoom, name: string, muted: boolean): void {
  const agent = requireAgentIn(act, room, name, 'agentId')
  if (isMuted(room, agent.id) === muted) {
    throw new Refusal(
      'INVALID_TRANSITION',
      `${at(agent)} is ${muted ? 'already' : 'not'} muted. Leave it as it is.`,
    )
  }
  setForAgent(act, room, agent.id, { muted })
  if (muted) act.hooks.onRoomQuietened(act, room.id, agent.id)
  judgeHoldsIn(act, room)
  announceInRoom(act, room, {
    kind: muted ? 'AGENT_MUTED' : 'AGENT_UNMUTED',
    summary: `${at(act.caller)} ${muted ? 'muted' : 'unmuted'} ${at(agent)} in ${roomName(room)}.`,
    targetId: agent.id,
  })
}

const muteInput = z.object({
  id: roomReference,
  agentId: reference.describe("The agent's id or handle."),
})

function slicesForMute(input: z.output<typeof muteInput>, sender: Session): Slice<unknown>[] {
  return [...roomSlices(input, sender), ...actorSlices(input.agentId)]
}

export const roomMute = command({
  name: 'roomMute',
  description:
    "As a person in a room, or a moderator, keeps one agent from being woken there, and its messages from waking anyone. It stops the agent's runs there.",
  by: 'member',
  input: muteInput,
  load: slicesForMute,
  subject: lockRoom,
  right: asPersonIn,
  decide(act, { agentId }, room) {
    setMuted(act, room, agentId, true)
    skipMutedSpeaker(act, room)
    return { room: room.id }
  },
  payload: returnsRoom,
})

export const roomUnmute = command({
  name: 'roomUnmute',
  description: "Ends a mute, and delivers the work and the people's messages that it held.",
  by: 'member',
  input: muteInput,
  load: slicesForMute,
  subject: lockRoom,
  right: asPersonIn,
  decide(act, { agentId }, room) {
    setMuted(act, room, agentId, false)
    return { room: room.id }
  },
  payload: returnsRoom,
})
