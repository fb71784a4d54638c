import { v7 as newId } from 'uuid'
import { inTransaction } from '../../src/platform/database/transaction.js'
import { appendEvents } from '../../src/platform/events/append.js'

/** An event that the whole guild sees, unless `fields` says otherwise. */
export function anEvent(summary, fields = {}) {
  return {
    id: newId(),
    kind: 'PROFILE_UPDATED',
    occurredAt: new Date(),
    summary,
    audience: 'GUILD',
    audienceIds: [],
    actorId: null,
    onBehalfOfId: null,
    targetId: null,
    questId: null,
    partyId: null,
    partyEpoch: null,
    taskId: null,
    delegationId: null,
    data: {},
    ...fields,
  }
}

/** Commits events as a command would, and seals them. */
export async function commitEvents(guild, events) {
  const { database, log } = guild.server.guild
  await appendEvents(database.prisma, events)
  await log.flush()
}

/** Appends an event in a transaction that stays open until it is told how to end. */
export async function holdEvent(guild, summary) {
  const { database, log } = guild.server.guild
  let decide
  let ended
  await new Promise((appended, failed) => {
    ended = inTransaction(database, async (tx) => {
      await appendEvents(tx, [anEvent(summary)])
      await new Promise((commit, rollBack) => {
        decide = { commit, rollBack }
        appended()
      })
    })
    ended.catch(failed)
  })
  return {
    async commit() {
      decide.commit()
      await ended
      await log.flush()
    },
    async rollBack() {
      decide.rollBack(new Error('Rolled back by the test'))
      await Promise.allSettled([ended])
    },
  }
}

/** The whole activity list as a visitor sees it, page by page. */
export async function listActivity(visitor, { after, selection, filter = '' }) {
  const query = `query ($after: String) {
    activities(after: $after, first: 200 ${filter}) {
      nodes { ${selection} } pageInfo { hasNextPage endCursor }
    }
  }`
  const { nodes, pageInfo } = (await visitor.query(query, { after })).activities
  if (!pageInfo.hasNextPage) return nodes
  const rest = await listActivity(visitor, { after: pageInfo.endCursor, selection, filter })
  return [...nodes, ...rest]
}

export function followActivity(socket, { after, selection, filter = '' }) {
  const query = `subscription ($after: String) { activity(after: $after ${filter}) { ${selection} } }`
  return socket.subscribe(query, { after })
}
