import { randomUUID } from 'node:crypto'
import { beforeAll, describe, expect, test } from 'vitest'
import { commands } from '../../../src/guild/kernel/command.js'
import { effectsOf, storedRows } from '../../support/scenarios/effects.js'
import { auditOfAllowed, makeCast, scenarios } from '../../support/scenarios/index.js'

const SECRET_FIELDS = ['passport', 'token', 'code', 'memberClaimCode', 'secret']

/** Repeats each of these mutations under one idempotency key. */
export function testIdempotency(guild, names) {
  guild.logsStatements = true
  let cast
  let outsider

  beforeAll(async () => {
    cast = await makeCast(guild)
    outsider = await guild.member('Stranger')
  })

  /** A retry of a sign-out comes with a token that has ended, and is refused for that. */
  const repeatable = names.filter((name) => name !== 'credentialSignOut')

  describe.each(repeatable)('%s, sent three times at once with one key', (name) => {
    const idempotencyKey = randomUUID()
    let request
    let first

    const send = () => request.caller.do(name, { ...request.args, idempotencyKey })

    beforeAll(async () => {
      request = await scenarios[name].arrange(cast)
      first = await effectsOf(guild, () => Promise.all([send(), send(), send()]))
    })

    test('is done once, and gives all three the same answer', () => {
      const [answer] = first.result
      expect(first.result).toEqual([answer, answer, answer])
      expect(first.audit).toMatchObject(auditOfAllowed(name))
    })

    test('gives that answer to a later retry, and does nothing', async () => {
      expect(await effectsOf(guild, send)).toEqual({
        result: first.result[0],
        changedTables: [],
        events: [],
        audit: [],
      })
    })

    test('refuses the key with other arguments', async () => {
      const { caller, args, otherArgs = { ...args, id: randomUUID() } } = request
      // For a mutation without arguments, only another mutation is another request.
      const [otherName, other] = otherArgs
        ? [name, otherArgs]
        : ['credentialRevoke', { id: randomUUID() }]
      expect(await caller.refused(otherName, { ...other, idempotencyKey })).toMatchObject({
        code: 'IDEMPOTENCY_CONFLICT',
        field: ['idempotencyKey'],
      })
    })

    if (scenarios[name].needs !== 'nothing') {
      test("judges another actor's request with that key on its own", async () => {
        const { audit } = await effectsOf(guild, () =>
          outsider.attempt(name, { ...request.args, idempotencyKey }),
        )
        expect(audit).toMatchObject([{ action: name, actorId: outsider.id }])
        expect(audit[0].errorCode).not.toBe('IDEMPOTENCY_CONFLICT')
      })
    }

    const secretsIn = (payload) => SECRET_FIELDS.flatMap((field) => payload[field] ?? [])

    test('is declared secret exactly if it returns a token or a code', () => {
      expect(secretsIn(first.result[0]).length > 0).toBe(commands.get(name).secret ?? false)
    })

    if (commands.get(name).secret) {
      test('keeps neither the secret nor the key in the clear', async () => {
        const log = await guild.sql('SELECT events::text FROM events')
        const kept = JSON.stringify([await storedRows(guild), log, guild.logs])
        const secrets = [...secretsIn(first.result[0]), idempotencyKey]
        expect(secrets.filter((secret) => kept.includes(secret))).toEqual([])
      })

      test('refuses a key that is short enough to guess', async () => {
        const args = { ...request.args, idempotencyKey: 'retry-1' }
        expect(await request.caller.refused(name, args)).toMatchObject({
          code: 'INVALID_INPUT',
          field: ['idempotencyKey'],
        })
      })
    }
  })
}
