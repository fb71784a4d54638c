import { beforeAll, describe, expect, test } from 'vitest'
import { MINUTE } from '../../../src/platform/clock.js'
import { ALL_SCOPES } from '../../support/guild.js'
import { mutationText } from '../../support/operations.js'
import { effectsOf } from '../../support/scenarios/effects.js'
import { anotherAgentOf } from '../../support/scenarios/identity.js'
import {
  arrangeAll,
  auditOfAllowed,
  makeCast,
  needing,
  SAMPLE,
  scenarios,
} from '../../support/scenarios/index.js'
import { expectWayOut } from './way-out.js'

/**
 * Tries these mutations through the API with each kind of caller that must be denied, and with the
 * least that is allowed. `scope-matrix.test.ts` tries those with a scope under every other delegation,
 * so of them only the sample meets one here that is paused or has ended.
 */
export function testAuthority(guild, names) {
  const namesNeeding = (...needs) => needing(...needs).filter((name) => names.includes(name))
  const SCOPED = namesNeeding(...ALL_SCOPES)
  const NEEDED_SCOPES = ALL_SCOPES.filter((scope) => namesNeeding(scope).length > 0)
  const DELEGATED = [
    ...SCOPED.filter((name) => SAMPLE.includes(name)),
    ...namesNeeding('delegation').filter((name) => !scenarios[name].apart),
  ]
  const WITH_TOKEN = names.filter((name) => scenarios[name].needs !== 'nothing')

  async function expectDenied(caller, name, args, errorCode) {
    const { result, ...effects } = await effectsOf(guild, () => caller.refused(name, args))
    expect(result.code).toBe(errorCode)
    expect(effects).toMatchObject({
      changedTables: [],
      events: [],
      audit: [{ action: name, outcome: 'denied', errorCode, actorId: caller.id }],
    })
    return result
  }

  /** Returns the audit entry. */
  async function expectAllowed(caller, name, args) {
    const { audit, changedTables } = await effectsOf(guild, () => caller.do(name, args))
    expect(changedTables).not.toEqual([])
    expect(audit).toMatchObject(auditOfAllowed(name))
    return audit[0]
  }

  // A denial changes nothing, so one world serves for all of them. What is allowed comes last.
  describe('with a standing delegation', () => {
    let cast
    let outsiders
    let requests

    beforeAll(async () => {
      cast = await makeCast(guild)
      outsiders = await guild.memberWithAgent({ memberName: 'Stranger' })
      requests = await arrangeAll(cast, names)
    })

    async function grant(scopes) {
      await cast.member.do('delegationUpdate', { id: cast.delegationId, input: { scopes } })
    }

    describe('a caller without a token', () => {
      test.each(WITH_TOKEN)('cannot send %s, and leaves no trace', async (name) => {
        const { args } = requests[name]
        const send = () => guild.anonymous.request(mutationText(name, args), args)
        expect(await effectsOf(guild, send)).toMatchObject({
          result: { errors: [{ extensions: { code: 'UNAUTHENTICATED' } }] },
          changedTables: [],
          events: [],
          audit: [],
        })
      })
    })

    describe('a caller from another side', () => {
      test.each(names.filter((name) => scenarios[name].outsider))('is denied %s', async (name) => {
        const { needs, outsider: code } = scenarios[name]
        const outsider = ['member', 'moderator'].includes(needs)
          ? outsiders.member
          : outsiders.agent
        await expectDenied(outsider, name, requests[name].args, code)
      })
    })

    describe('an agent with every scope', () => {
      test.each(namesNeeding('member'))(
        "is denied %s, which takes its member's token",
        async (name) => {
          await expectDenied(cast.agent, name, requests[name].args, 'FORBIDDEN')
        },
      )
    })

    describe("a moderator's agent", () => {
      let agent

      beforeAll(async () => {
        agent = (await anotherAgentOf(cast.moderator, ALL_SCOPES)).agent
      })

      test.each(namesNeeding('moderator'))('is denied %s', async (name) => {
        await expectDenied(agent, name, requests[name].args, 'FORBIDDEN')
      })
    })

    describe('a paused agent', () => {
      beforeAll(async () => {
        await cast.member.do('delegationPause', { id: cast.delegationId })
        return () => cast.member.do('delegationResume', { id: cast.delegationId })
      })

      test.each(DELEGATED)('is denied %s', async (name) => {
        const { args } = requests[name]
        const refusal = await expectDenied(cast.agent, name, args, 'DELEGATION_INACTIVE')
        expectWayOut(refusal, name, cast.member, 'delegationResume')
      })
    })

    describe.each(NEEDED_SCOPES)('an agent with every scope but %s', (scope) => {
      beforeAll(() => grant(ALL_SCOPES.filter((other) => other !== scope)))

      test.each(namesNeeding(scope))(
        'is denied %s, and told which scope to ask whom for',
        async (name) => {
          const refusal = await expectDenied(cast.agent, name, requests[name].args, 'SCOPE_MISSING')
          expectWayOut(refusal, name, cast.member, 'delegationUpdate')
        },
      )
    })

    describe('an agent with just the scope of the act', () => {
      test.each(SCOPED)('may send %s, and the audit entry names its authority', async (name) => {
        const scope = scenarios[name].needs
        await grant([scope])
        expect(await expectAllowed(cast.agent, name, requests[name].args)).toMatchObject({
          actorId: cast.agent.id,
          credentialId: cast.agent.credentialId,
          onBehalfOfId: cast.member.id,
          delegationId: cast.delegationId,
          scope,
        })
      })
    })

    describe('with no scope granted', () => {
      beforeAll(() => grant([]))

      test.each(names.filter((name) => !SCOPED.includes(name)))('%s is allowed', async (name) => {
        await expectAllowed(requests[name].caller, name, requests[name].args)
      })
    })
  })

  const ENDINGS = {
    revoked: ({ member, delegationId }) => member.do('delegationRevoke', { id: delegationId }),
    async expired({ member, delegationId }) {
      const expiresAt = new Date(guild.now().getTime() + 5 * MINUTE)
      await member.do('delegationUpdate', { id: delegationId, input: { expiresAt } })
      await guild.advance(5 * MINUTE, { fireTimers: false })
    },
  }

  describe.each(Object.keys(ENDINGS))('once the delegation is %s', (ending) => {
    let cast
    let requests

    beforeAll(async () => {
      cast = await makeCast(guild)
      requests = await arrangeAll(cast, DELEGATED)
      await ENDINGS[ending](cast)
    })

    test.each(DELEGATED)('%s is denied to the agent, and allowed to its member', async (name) => {
      const { args } = requests[name]
      const refusal = await expectDenied(cast.agent, name, args, 'DELEGATION_INACTIVE')
      expect(refusal.message).toContain(ending)
      expectWayOut(refusal, name, cast.member, 'delegationGrant')
      // Only agents travel.
      if (name !== 'passportIssue') await cast.member.do(name, args)
    })
  })
}
