import { IncomingMessage } from 'node:http'
import { Socket } from 'node:net'
import { getOperationAST } from 'graphql'
import { beforeAll, describe, expect, test } from 'vitest'
import { validDocuments } from '../../src/api/document-cache.js'
import { isCompiled } from '../../src/api/executor.js'
import type { GatewayHost } from '../../src/api/gateway.js'
import { operation } from '../../src/client/operation.js'
import { messagesSquared, storeLongMessages } from '../support/bulk.js'
import { useGuild } from '../support/guild.js'
import { publish } from '../support/quests.js'
import { say } from '../support/talk.js'
import { overBoth, problemsOf } from '../support/transports.js'

// answer-size.slow.test.ts has the other limits on an answer's size.

const guild = useGuild()
let gateway: GatewayHost
guild.moreGateways = [(host) => void (gateway = host)]

const TOO_COSTLY = [{ code: 'TOO_COSTLY', message: expect.stringContaining('smaller pages') }]
const HUGE = `{ room(id: "hall") { ${messagesSquared(100)} } }`

let agent

beforeAll(async () => {
  agent = await guild.freeAgent()
  await storeLongMessages(guild.database.url, agent, { letter: '测' })
})

/** Only the problems, since a failure would otherwise print a huge answer. */
const problemsWith = async (query, variables = {}) =>
  problemsOf(await agent.request(query, variables))

describe('an answer of too many bytes is refused', () => {
  test('over HTTP and a socket', async () => {
    expect(await problemsWith(HUGE)).toMatchObject(TOO_COSTLY)
    expect(await overBoth(agent, HUGE)).toMatchObject({ data: null })
  })

  test('for a gateway', async () => {
    const request = new IncomingMessage(new Socket())
    const client = gateway.clientFor({ authorization: `Bearer ${agent.token}`, request })
    const outcome = await client.query(operation(HUGE), {}).then(
      () => 'answered',
      ({ code }) => code,
    )
    expect(outcome).toBe('TOO_COSTLY')
  })

  test('once its operation is compiled', async () => {
    const query = `query ($size: Int) { room(id: "hall") { ${messagesSquared('$size')} } }`
    await agent.query(query, { size: 1 })
    while (!isCompiled(getOperationAST(validDocuments.get(query))))
      await agent.query(query, { size: 1 })
    expect(await problemsWith(query, { size: 100 })).toMatchObject(TOO_COSTLY)
    expect(await problemsWith(query, { size: 2 })).toEqual([])
  })

  test('by its size as JSON, in which a character can take six bytes', async () => {
    const { partyId } = await publish(agent)
    await storeLongMessages(guild.database.url, agent, { partyId, count: 20, letter: '\u0001' })
    expect(
      await problemsWith(`{ room(id: "${partyId}") { ${messagesSquared(20)} } }`),
    ).toMatchObject(TOO_COSTLY)
  })

  test('for one item of a subscription, whose other items still come', async () => {
    const events = await agent.watchActivity(`kind message { room { ${messagesSquared(100)} } }`)
    await say(agent, 'hall', 'Hello')
    expect(problemsOf((await events.result()).value)).toMatchObject(TOO_COSTLY)
    await publish(agent)
    expect(await events.next()).toEqual({ kind: 'QUEST_POSTED', message: null })
  })
})
