import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { ask, type Call, type Done, keepCalling, scattered } from './load.js'
import { runPgbench } from './pgbench.js'
import { type Comparison, compare } from './rounds.js'
import type { Talk } from './seed.js'
import type { Stage } from './stage.js'
import { requireAllDelivered, requireSameRows, untilSealed } from './written-rows.js'

const COMPARED_MESSAGES = 20

const MESSAGE = '{ text sender { handle } }'

const MUTATIONS = {
  guild: `mutation ($partyId: ID!, $text: String!, $key: String!) {
    messageSend(input: { to: { partyId: $partyId }, text: $text }, idempotencyKey: $key) {
      message ${MESSAGE}
    }
  }`,
  peer: `mutation ($partyId: UUID!, $text: String!, $key: String!) {
    messageSend(input: { partyId: $partyId, text: $text, idempotencyKey: $key }) {
      message: result ${MESSAGE}
    }
  }`,
}

type Writer = keyof typeof MUTATIONS

export function writeCall(stage: Stage, to: Writer, talk: Talk, key: string = randomUUID()): Call {
  const { token, partyId, text } = talk
  const variables = { partyId, text, key }
  return { url: stage.servers[to].url, token, query: MUTATIONS[to], variables }
}

export function callsTo(stage: Stage, to: Writer): (key?: string) => Call {
  const nextTalk = scattered(stage.talks)
  return (key) => writeCall(stage, to, nextTalk(), key)
}

export async function measureWrite(stage: Stage): Promise<Comparison> {
  const calls = { guild: callsTo(stage, 'guild'), peer: callsTo(stage, 'peer') }
  for (let message = 0; message < COMPARED_MESSAGES; message++) {
    const key = randomUUID()
    assert.deepEqual(await ask(calls.peer(key)), await ask(calls.guild(key)))
  }
  await requireSameRows(stage)

  const sent = { guild: COMPARED_MESSAGES, rivals: COMPARED_MESSAGES }
  function counted(side: keyof typeof sent, done: Done): Done {
    sent[side] += done.operations
    return done
  }

  const comparison = await compare(stage, 'per second', {
    async guild(seconds) {
      const done = await keepCalling(seconds, calls.guild, '"handle"')
      // On the guild's own clock, so that it cannot leave its sealing to the next round.
      await untilSealed(stage.guildDatabase)
      return counted('guild', done)
    },
    peer: async (seconds) => counted('rivals', await keepCalling(seconds, calls.peer, '"handle"')),
    floor: async (seconds) => counted('rivals', await runPgbench(stage, seconds)),
  })
  await requireAllDelivered(stage.guildDatabase, sent.guild)
  await requireAllDelivered(stage.rivalsDatabase, sent.rivals)
  return comparison
}
