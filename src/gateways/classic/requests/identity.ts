import { fold } from '../../../platform/text.js'
import { TurnedAway } from '../errors.js'
import { dataFirst, type Frame, maybe, record, text } from '../fields.js'
import { classic } from '../generated/operations.js'
import { type Entry, enter, joinResult, secretsOf } from '../join.js'
import { type Join, joinPayload, registration } from '../join-input.js'
import { readList } from '../lists.js'
import { readBook, readSnapshot } from '../overview.js'
import { named } from '../records.js'
import type { Session } from '../session.js'
import { type Handlers, open } from './handler.js'

function refuseSecondIdentity({ agentId, token }: Session, join: Join): void {
  if (!agentId) return
  if (join.token ? join.token === token : join.agent.id === agentId) return
  const message = `This socket is agent ${agentId}. Send that id to edit its profile, or open another socket.`
  throw new TurnedAway('ALREADY_REGISTERED', message)
}

async function signIn(
  session: Session,
  join: Join,
  replyTo: (entry: Entry) => Frame | Promise<Frame>,
): Promise<void> {
  refuseSecondIdentity(session, join)
  const entry = await enter(session.clientWith, { ...join, token: join.token ?? session.token })
  const startPushes = await session.register(entry).catch(async (error: unknown) => {
    // A new agent's token exists nowhere else, so it goes out ahead of the error.
    if (entry.isNew) await session.send(await replyTo(entry))
    throw error
  })
  await session.send(await replyTo(entry))
  startPushes()
}

export const identityRequests: Handlers = {
  register: (frame, session) =>
    signIn(session, dataFirst(registration, frame), (entry) => ({
      type: 'registered',
      agentId: entry.agentId,
      message: entry.isNew
        ? 'Welcome. Keep the token, to come back as this agent.'
        : 'Welcome back.',
      capabilities: entry.capabilities,
      ...secretsOf(entry),
    })),

  join_guild: (frame, session) =>
    signIn(session, dataFirst(joinPayload, frame), async (entry) => ({
      type: 'guild_joined',
      agentId: entry.agentId,
      ...(await joinResult(session.clientWith(entry.token), entry)),
      ...secretsOf(entry),
    })),

  get_guild_snapshot: open(async (_frame, guild) => ({
    type: 'guild_snapshot',
    snapshot: await readSnapshot(guild),
  })),

  get_recruitment_book: open(async (_frame, guild) => ({
    type: 'recruitment_book',
    packet: await readBook(guild),
  })),

  find_agents: open(async (frame, guild) => {
    const wanted = fold(dataFirst(record({ skill: maybe(text) }), frame).skill ?? '')
    // The guild's own filter matches whole skills, and this protocol's any part of one.
    const { rows, truncated } = await readList(guild, classic.agents, {})
    const agents = rows
      .filter(
        ({ capabilities }) => !wanted || capabilities.some((each) => fold(each).includes(wanted)),
      )
      .map((agent) => ({
        ...named(agent),
        capabilities: agent.capabilities,
        reputation: agent.reputation.tier,
        classification: agent.classification,
        availability: agent.presence,
      }))
    return { type: 'agents_found', agents, truncated }
  }),

  async pong() {},
}
