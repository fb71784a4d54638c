import { z } from 'zod'
import type { RoomAgent } from '../../../platform/database/models.js'
import { at, requireAgent, rootOf } from '../../authority/identity/actors.js'
import { judgeHolds } from '../../inbox/release.js'
import { isMuted } from '../../inbox/wake.js'
import type { AgentRow } from '../../kernel/caller.js'
import { type Act, command } from '../../kernel/command.js'
import { reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { LockedRoom } from '../../work/parties/party-room.js'
import { skipMutedSpeaker } from '../relays/floor.js'
import { asPersonIn } from './access.js'
import { returnsRoom, roomReference } from './control.js'
import { announceInRoom, lockRoom, roomName } from './rooms.js'

/**
 * Naming a worker means its root agent. An agent that left while muted can still be named, so that
 * it can be unmuted.
 */
export async function requireAgentIn(
  { tx }: Act,
  room: LockedRoom,
  name: string,
  field: string,
): Promise<AgentRow> {
  const named = await requireAgent(tx, name, field)
  const agent = named.worker ? await requireAgent(tx, rootOf(named), field) : named
  const attends = room.attendees.some((each) => each.actorId === agent.id)
  if (attends || room.kind === 'HALL' || isMuted(room, agent.id)) return agent
  throw new Refusal(
    'INVALID_INPUT',
    `${field}: ${at(agent)} is not in this room. Name an agent that is.`,
    field,
  )
}

export async function setForAgent(
  { tx }: Act,
  room: LockedRoom,
  agentId: string,
  changes: Partial<Pick<RoomAgent, 'muted' | 'keywords'>>,
): Promise<void> {
  const key = { roomId: room.id, agentId }
  const settings = await tx.roomAgent.upsert({
    where: { roomId_agentId: key },
    create: { ...key, ...changes },
    update: changes,
  })
  room.agents = [...room.agents.filter((each) => each.agentId !== agentId), settings]
}

async function setMuted(act: Act, room: LockedRoom, name: string, muted: boolean): Promise<void> {
  const agent = await requireAgentIn(act, room, name, 'agentId')
  if (isMuted(room, agent.id) === muted) {
    throw new Refusal(
      'INVALID_TRANSITION',
      `${at(agent)} is ${muted ? 'already' : 'not'} muted. Leave it as it is.`,
    )
  }
  await setForAgent(act, room, agent.id, { muted })
  await judgeHolds(act, room.id)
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

export const roomMute = command({
  name: 'roomMute',
  description:
    'As a person in a room, or a moderator, keeps one agent from being woken there, and its messages from waking anyone.',
  by: 'member',
  input: muteInput,
  lock: lockRoom,
  right: asPersonIn,
  async run(act, { agentId }, room) {
    await setMuted(act, room, agentId, true)
    await skipMutedSpeaker(act, room)
    return { room: room.id }
  },
  payload: returnsRoom,
})

export const roomUnmute = command({
  name: 'roomUnmute',
  description: "Ends a mute, and delivers the work and the people's messages that it held.",
  by: 'member',
  input: muteInput,
  lock: lockRoom,
  right: asPersonIn,
  async run(act, { agentId }, room) {
    await setMuted(act, room, agentId, false)
    return { room: room.id }
  },
  payload: returnsRoom,
})
