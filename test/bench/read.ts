import assert from 'node:assert/strict'
import { BY_ID, toCursor } from '../../src/guild/kernel/graphql/paging.js'
import { ask, type Call, keepCalling, requireTokenCheck, scattered } from './load.js'
import { type Comparison, compare, type Runners } from './rounds.js'
import type { Contender, Stage } from './stage.js'

const PAGE = 20
const COMPARED_PAGES = 50

function selection(id: string, roleArguments: string): string {
  return `{
    pageInfo { hasNextPage }
    nodes {
      ${id} code title status
      publisher { ${id} handle displayName }
      roles${roleArguments} { name seats { holder { ${id} handle displayName } } }
    }
  }`
}

const QUERIES: Record<Contender, string> = {
  guild: `query ($after: String) { quests(first: ${PAGE}, after: $after) ${selection('id', '')} }`,
  peer: `query ($after: Cursor) {
    quests: allQuests(first: ${PAGE}, after: $after) ${selection('id: rowId', '(orderBy: POSITION_ASC)')}
  }`,
  floor: '',
}

/** PostGraphile's cursor is a digest of the ordering, followed by the row's key. */
async function peerCursorMaker({ servers, tokens }: Stage): Promise<(id: string) => string> {
  const { allQuests } = await ask<{ allQuests: { pageInfo: { endCursor: string } } }>({
    url: servers.peer.url,
    token: tokens[0],
    query: '{ allQuests(first: 1) { pageInfo { endCursor } } }',
    variables: {},
  })
  const [digest] = JSON.parse(atob(allQuests.pageInfo.endCursor)) as [string, string]
  return (id) => btoa(JSON.stringify([digest, id]))
}

export async function measureRead(stage: Stage): Promise<Comparison> {
  const { rows } = await stage.guildDatabase.pool.query<{ id: string }>(
    'SELECT id FROM quests ORDER BY id',
  )
  const starts = rows.slice(0, -PAGE - 1).map((row) => row.id)
  const cursorOf: Record<Contender, (id: string) => string> = {
    guild: (id) => toCursor(BY_ID, id),
    peer: await peerCursorMaker(stage),
    floor: (id) => id,
  }

  /** Every contender gets the same pages from the same callers, in the same order. */
  function callsTo(contender: Contender): () => Call {
    const nextStart = scattered(starts)
    const nextToken = scattered(stage.tokens)
    return () => ({
      url: stage.servers[contender].url,
      token: nextToken(),
      query: QUERIES[contender],
      variables: { after: cursorOf[contender](nextStart()) },
    })
  }

  const calls = { guild: callsTo('guild'), peer: callsTo('peer'), floor: callsTo('floor') }
  for (let page = 0; page < COMPARED_PAGES; page++) {
    const answer = await ask<{ quests: { nodes: unknown[] } }>(calls.guild())
    assert.equal(answer.quests.nodes.length, PAGE)
    assert.deepEqual(await ask(calls.peer()), answer)
    assert.deepEqual(await ask(calls.floor()), answer)
  }
  console.error('  sending each server a wrongly signed token, which it logs and refuses')
  await requireTokenCheck(callsTo('guild')(), stage.tokens[0])
  await requireTokenCheck(callsTo('peer')(), stage.tokens[0])

  const runners: Runners = {
    guild: (seconds) => keepCalling(seconds, calls.guild, '"displayName"'),
    peer: (seconds) => keepCalling(seconds, calls.peer, '"displayName"'),
    floor: (seconds) => keepCalling(seconds, calls.floor, '"displayName"'),
  }
  return compare(stage, 'per second', runners)
}
