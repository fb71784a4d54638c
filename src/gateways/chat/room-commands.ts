import type { GuildClient } from '../../client/client.js'
import { mutations } from '../../client/generated/operations.js'
import type {
  Participant,
  RoomCommand,
  RoomCommandName,
} from '../../guild/integrations/chat/contract/linked-sender.js'
import { quoted } from '../../platform/text.js'
import { chat } from './generated/operations.js'
import type { BoundRoom } from './generated/types.js'
import { refusalIn } from './refusals.js'
import { WORDS, type Words } from './words.js'

const DEBATE_ROUNDS = 5
const TASKS_SHOWN = 30

/** A command from a linked member who can read the group's room. */
interface CommandContext extends RoomCommand {
  client: GuildClient
  room: NonNullable<BoundRoom['room']>
  words: Words
}

function onRoom(context: CommandContext, act: string): { id: string; idempotencyKey: string } {
  return { id: context.partyId, idempotencyKey: context.keyFor(act) }
}

function status({ room, words }: CommandContext): string {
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

async function tasks({ client, partyId, words }: CommandContext): Promise<string> {
  const party = await client.query(chat.Tasks, { partyId, first: TASKS_SHOWN })
  const lines = (party?.tasks.nodes ?? []).map((task) => {
    const assignee = task.assignee ? ` · @${task.assignee.handle}` : ''
    return `${task.code} ${quoted(task.title)} · ${task.status}${assignee}`
  })
  if (party?.tasks.pageInfo.hasNextPage) lines.push(words.moreTasks)
  return lines.join('\n') || words.noTasks
}

/** Returns those of the party whom the command mentions, or else what is wrong with its mentions. */
function mentionedActors(context: CommandContext): Participant['actor'][] | string {
  const { found, unclear } = context.findMentioned(context.room.participants)
  if (unclear.length > 0) return context.words.unclear(unclear.map((name) => `@${name}`).join(' '))
  return found.map(({ actor }) => actor)
}

async function setMuted(context: CommandContext, muted: boolean): Promise<string> {
  const { client, words } = context
  const agents = mentionedActors(context)
  if (typeof agents === 'string') return agents
  const lines: string[] = []
  for (const { id, handle } of agents) {
    const variables = { ...onRoom(context, `mute ${id}`), agentId: id }
    try {
      await client.mutate(muted ? mutations.roomMute : mutations.roomUnmute, variables)
      lines.push(muted ? words.muted(handle) : words.unmuted(handle))
    } catch (error) {
      lines.push(words.refused(refusalIn(error).message))
    }
  }
  return lines.join('\n') || words.nobodyNamed
}

async function debate(context: CommandContext): Promise<string> {
  const { client, partyId, topic, words } = context
  const speakers = mentionedActors(context)
  if (typeof speakers === 'string') return speakers
  if (speakers.length < 2 || !topic) return words.debateNeeds

  // The request is kept in the room for the record. It wakes nobody, since the relay does that.
  const { refusal } = await context.putInRoom()
  if (refusal) return words.refused(refusal.message)
  const input = {
    partyId,
    topic,
    rounds: DEBATE_ROUNDS,
    speakers: speakers.map(({ id }) => ({ actorId: id })),
  }
  await client.mutate(mutations.relayStart, { input, idempotencyKey: context.keyFor('debate') })
  const order = speakers.map(({ handle }) => `@${handle}`).join(' → ')
  return words.debateStarted(topic, DEBATE_ROUNDS, order)
}

async function endDebate(context: CommandContext): Promise<string> {
  const { client, room, words } = context
  const relay = room.party?.relays.nodes.find((each) => each.status === 'RUNNING')
  if (!relay) return words.noDebate
  await client.mutate(mutations.relayEnd, { id: relay.id, idempotencyKey: context.keyFor('end') })
  return words.debateEnded
}

const HANDLERS: Record<RoomCommandName, (context: CommandContext) => string | Promise<string>> = {
  status,
  tasks,
  debate,
  endDebate,
  mute: (context) => setMuted(context, true),
  unmute: (context) => setMuted(context, false),
  async stop(context) {
    await context.client.mutate(mutations.roomStop, onRoom(context, 'stop'))
    return context.words.stopped
  },
  async resume(context) {
    await context.client.mutate(mutations.roomResume, onRoom(context, 'resume'))
    return context.words.resumed
  },
  async reset(context) {
    const { count } = await context.client.mutate(mutations.roomReset, onRoom(context, 'reset'))
    return context.words.reset(count ?? 0)
  },
}

/** Runs a command as the member who typed it, and returns the answer. */
export async function runCommand(client: GuildClient, command: RoomCommand): Promise<string> {
  const words = WORDS[command.language]
  try {
    const room = await client.query(chat.BoundRoom, { partyId: command.partyId })
    if (!room) return words.notInParty
    return await HANDLERS[command.name]({ ...command, client, room, words })
  } catch (error) {
    return words.refused(refusalIn(error).message)
  }
}
