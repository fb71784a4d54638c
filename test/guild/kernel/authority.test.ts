import { describe, expect, test } from 'vitest'
import { schema } from '../../../src/api/schema.js'
import { commands } from '../../../src/guild/kernel/command.js'
import { ALL_SCOPES, useGuild } from '../../support/guild.js'
import { SAMPLE, scenarios } from '../../support/scenarios/index.js'
import { testAuthority } from './authority-cases.js'

const ALL = Object.keys(scenarios)

describe('the list of scenarios', () => {
  const sentByCallers = [...commands.values()].filter(
    (command) => !['guild', 'operator', 'bridge'].includes(command.by),
  )

  test('has one for each mutation, and for each command that a caller can send', () => {
    expect(ALL.toSorted()).toEqual(Object.keys(schema.getMutationType().getFields()).toSorted())
    expect(ALL.toSorted()).toEqual(sentByCallers.map((command) => command.name).toSorted())
  })

  test('is tried against every scope that there is', () => {
    const scopes = schema.getType('DelegationScope').getValues()
    expect(ALL_SCOPES.toSorted()).toEqual(scopes.map((scope) => scope.name).toSorted())
  })

  test.each(sentByCallers)('says what $name declares that it needs', (command) => {
    const unscoped = {
      anyone: 'nothing',
      member: 'member',
      actor: command.right ? 'delegation' : 'token',
    }
    expect(scenarios[command.name].needs).toBe(command.scope ?? unscoped[command.by] ?? command.by)
  })
})

testAuthority(useGuild(), SAMPLE)
