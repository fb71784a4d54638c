import type { GuildClient } from '../../client/client.js'
import { mutations } from '../../client/generated/operations.js'
import { type CommandName, topicOf } from '../../guild/integrations/chat/incoming/commands.js'
import {
  clientAs,
  type Hearing,
  keyFor,
  refusalIn,
} from '../../guild/integrations/chat/incoming/context.js'
import { enterRoom } from '../../guild/integrations/chat/incoming/pass-on.js'
import { readMentions } from '../../guild/talk/rooms/mentions.js'
import type { ChatGroup } from '../../platform/database/models.js'
import { JOB_PATIENCE } from '../../platform/jobs.js'
import { quoted } from '../../platform/text.js'
import { chat } from './generated/operations.js'
import type { BoundRoom } from './generated/types.js'

const DEBATE_ROUNDS = 5
const TASKS_SHOWN = 30

/** A command from a linked member who can read the group's room. */
interface Order extends Hearing {
  client: GuildClient
  group: ChatGroup
  room: NonNullable<BoundRoom['room']>
  rest: string
}

export type RoomCommand = Exclude<CommandName, 'bind' | 'link' | 'help' | 'unknown'>

function onRoom(order: Order, act: string): { id: string; idempotencyKey: string } {
  return { id: order.group.partyId, idempotencyKey: keyFor(order, act) }
}

function status({ room, words }: Order): string {
  const relay = room.party?.relays.nodes.find((each) => each.status === 'RUNNING')
  const speaker = relay?.currentTurn?.speaker
  const present = room.participants.map(({ actor }) => {
    const muted = room.muted.some(({ handle }) => handle === actor.handle)
    return `@${actor.handle} · ${actor.presence}${muted ? ` · ${words.isMuted}` : ''}`
  })
  const lines = [
    room.party && words.party(room.party.name, room.party.status),
    words.hops(room.hops, room.turnLimit),
    room.stopped && words.stopped,
    room.braked && words.braked,
    relay && `${words.debating(relay.topic)}${speaker ? ` · @${speaker.handle}` : ''}`,
    ...present,
  ]
  return lines.filter(Boolean).join('\n')
}

async function tasks({ client, group, words }: Order): Promise<string> {
  const party = await client.query(chat.Tasks, { partyId: group.partyId, first: TASKS_SHOWN })
  const lines = (party?.tasks.nodes ?? []).map(
    (task) =>
      `${task.code} ${quoted(task.title)} · ${task.status}${task.assignee ? ` · @${task.assignee.handle}` : ''}`,
  )
  if (party?.tasks.pageInfo.hasNextPage) lines.push(words.moreTasks)
  return lines.join('\n') || words.noTasks
}

/** Those of the party whom the command mentions, or else what is wrong with its mentions. */
function named({ rest, room, words }: Order): { id: string; handle: string }[] | string {
  const { found, unknown, ambiguous } = readMentions(rest, room.participants)
  const unclear = [...unknown, ...ambiguous.map(({ name }) => name)]
  if (unclear.length > 0) return words.unclear(unclear.map((name) => `@${name}`).join(' '))
  return found.map(({ actor }) => actor)
}

async function setMuted(order: Order, muted: boolean): Promise<string> {
  const { client, words, rest } = order
  const agents = named({ ...order, rest: /[@＠]/.test(rest) ? rest : `@${rest}` })
  if (typeof agents === 'string') return agents
  const lines: string[] = []
  for (const { id, handle } of agents) {
    const variables = { ...onRoom(order, `mute ${id}`), agentId: id }
    try {
      await client.mutate(muted ? mutations.roomMute : mutations.roomUnmute, variables)
      lines.push(muted ? words.muted(handle) : words.unmuted(handle))
    } catch (error) {
      lines.push(words.refused(refusalIn(error).message))
    }
  }
  return lines.join('\n') || words.nobodyNamed
}

async function debate(order: Order): Promise<string> {
  const { client, group, words } = order
  const speakers = named(order)
  if (typeof speakers === 'string') return speakers
  const topic = topicOf(order.rest)
  if (speakers.length < 2 || !topic) return words.debateNeeds

  // For the record alone: the relay says who speaks first.
  await enterRoom(order, group, true)
  const input = {
    partyId: group.partyId,
    topic,
    rounds: DEBATE_ROUNDS,
    speakers: speakers.map(({ id }) => ({ actorId: id })),
  }
  await client.mutate(mutations.relayStart, { input, idempotencyKey: keyFor(order, 'debate') })
  return words.debateStarted(
    topic,
    DEBATE_ROUNDS,
    speakers.map(({ handle }) => `@${handle}`).join(' → '),
  )
}

async function endDebate(order: Order): Promise<string> {
  const relay = order.room.party?.relays.nodes.find((each) => each.status === 'RUNNING')
  if (!relay) return order.words.noDebate
  await order.client.mutate(mutations.relayEnd, { ...onRoom(order, 'end'), id: relay.id })
  return order.words.debateEnded
}

const HANDLERS: Record<RoomCommand, (order: Order) => string | Promise<string>> = {
  status,
  tasks,
  debate,
  endDebate,
  mute: (order) => setMuted(order, true),
  unmute: (order) => setMuted(order, false),
  async stop(order) {
    await order.client.mutate(mutations.roomStop, onRoom(order, 'stop'))
    return order.words.stopped
  },
  async resume(order) {
    await order.client.mutate(mutations.roomResume, onRoom(order, 'resume'))
    return order.words.resumed
  },
  async reset(order) {
    const { count } = await order.client.mutate(mutations.roomReset, onRoom(order, 'reset'))
    return order.words.reset(count ?? 0)
  },
}

/** Runs a command as the member who typed it, and returns the answer. */
export async function obey(
  hearing: Hearing,
  group: ChatGroup,
  name: RoomCommand,
  rest: string,
): Promise<string> {
  const { host, session, words } = hearing
  if (!session) return words.notLinked
  const client = clientAs(host, session, JOB_PATIENCE)
  try {
    const room = await client.query(chat.BoundRoom, { partyId: group.partyId })
    return room ? await HANDLERS[name]({ ...hearing, client, group, room, rest }) : words.notInParty
  } catch (error) {
    return words.refused(refusalIn(error).message)
  }
}
