import { describe, expect, test } from 'vitest'
import { commands } from '../../../src/guild/kernel/command.js'
import { MINUTE } from '../../../src/platform/clock.js'
import { ALL_SCOPES } from '../../support/guild.js'
import { GuildInMemory } from '../../support/memory/guild.js'
import { needing, scenarios } from '../../support/scenarios/index.js'
import { standingParty } from '../../support/teams.js'
import { expectWayOut } from './way-out.js'

// The scope that each command needs comes from its scenario, and not from its own declaration.
const SCOPED = needing(...ALL_SCOPES)

/** Only the chat bridge can bind a group, and it needs a database. */
async function arrangeUnbinding({ guild, agent, member }) {
  const { partyId } = await standingParty(agent)
  const chat = { appId: 'app', chatId: 'group' }
  guild.copy.insert('ChatGroup', { ...chat, partyId, boundById: member.id, boundAt: guild.now() })
  return { args: { partyId } }
}

/** A guild of its own, in which the agent has every scope and could send the command. */
async function arrange(name) {
  const guild = new GuildInMemory()
  const cast = { guild, ...guild.memberWithAgent(), partner: guild.freeAgent('Partner') }
  const { args } = await (name === 'chatUnbind' ? arrangeUnbinding : scenarios[name].arrange)(cast)
  return { ...cast, args }
}

const ENDINGS = {
  revoked({ delegation }) {
    delegation.status = 'REVOKED'
  },
  expired({ guild, delegation }) {
    delegation.expiresAt = new Date(guild.now().getTime() + 5 * MINUTE)
    guild.advance(5 * MINUTE)
  },
}

test('every command with a scope is in the matrix', () => {
  const declared = [...commands.values()].filter((command) => command.scope)
  expect(SCOPED.toSorted()).toEqual(declared.map((command) => command.name).toSorted())
})

describe.each(SCOPED)('%s', (name) => {
  const { needs } = scenarios[name]

  test(`is allowed with only ${needs}, under the authority of the delegation`, async () => {
    const { agent, member, delegation, args } = await arrange(name)
    delegation.scopes = [needs]
    expect(agent.do(name, args).authority).toMatchObject({
      onBehalfOfId: member.id,
      delegationId: delegation.id,
      scope: needs,
    })
  })

  test.each(ALL_SCOPES.filter((scope) => scope !== needs))(
    'is denied with only %s, and says which scope to ask whom for',
    async (scope) => {
      const { agent, member, delegation, args } = await arrange(name)
      delegation.scopes = [scope]
      const refusal = agent.refused(name, args)
      expect(refusal.code).toBe('SCOPE_MISSING')
      expectWayOut(refusal, name, member, 'delegationUpdate')
    },
  )

  test('is denied to a paused agent', async () => {
    const { agent, member, delegation, args } = await arrange(name)
    delegation.status = 'PAUSED'
    const refusal = agent.refused(name, args)
    expect(refusal.code).toBe('DELEGATION_INACTIVE')
    expectWayOut(refusal, name, member, 'delegationResume')
  })

  test.each(Object.keys(ENDINGS))(
    'is denied to the agent once the delegation is %s, and allowed to its member',
    async (ending) => {
      const cast = await arrange(name)
      const { agent, member, args } = cast
      ENDINGS[ending](cast)
      const refusal = agent.refused(name, args)
      expect(refusal.code).toBe('DELEGATION_INACTIVE')
      expect(refusal.message).toContain(ending)
      expectWayOut(refusal, name, member, 'delegationGrant')
      member.do(name, args)
    },
  )
})
