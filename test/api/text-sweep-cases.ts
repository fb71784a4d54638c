import { afterAll, beforeAll, expect, test } from 'vitest'
import { LIMITS } from '../../src/guild/kernel/input.js'
import { publish } from '../support/quests.js'
import { operationText, rootFields, sampleArguments, textPaths } from '../support/schema-walk.js'
import { storedState } from '../support/stored-state.js'
import { problemsOf } from '../support/transports.js'

const BAD_TEXTS = {
  NUL: 'before\0after',
  'a lone surrogate': 'before\ud83dafter',
  'oversized text': 'x'.repeat(Math.max(...Object.values(LIMITS)) + 1),
}

/** What a program printed or asks is made storable instead. The tests in test/guild/runs cover these. */
const FROM_A_PROGRAM =
  /^(runReport\.entries\.0\.(text|title)|runFail\.reason|runRequestPermission\.input\.(title|targets\.0|directory|detail))$/

/** Sends bad text in every text argument of the root fields whose names are chosen. */
export function testBadText(guild, isChosen) {
  let caller
  let socket
  let partyId
  let before

  beforeAll(async () => {
    caller = await guild.moderator()
    socket = caller.socket()
    partyId = (await publish(caller)).partyId
    before = await storedState(guild)
  })

  afterAll(async () => {
    expect(await storedState(guild)).toEqual(before)
  })

  const fieldsWithText = rootFields().filter(
    ({ field }) => isChosen(field.name) && textPaths(field.args).length > 0,
  )

  test.for(fieldsWithText)('$name refuses bad text in any argument, and names it', async (root) => {
    const query = operationText(root)
    for (const path of textPaths(root.field.args)) {
      if (FROM_A_PROGRAM.test([root.name, ...path].join('.'))) continue
      for (const [kind, value] of Object.entries(BAD_TEXTS)) {
        const field = path.join('.')
        const variables = sampleArguments(root.field.args, { id: partyId, path, value })

        const problems = problemsOf(await socket.request(query, variables))
        expect(problems, `${kind} in ${field}`).toContainEqual({
          code: 'INVALID_INPUT',
          field,
          message: expect.stringContaining(field),
        })
        if (root.operation === 'subscription') continue
        expect(problemsOf(await caller.request(query, variables))).toEqual(problems)
      }
    }
  })
}
