import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { SAMPLE } from '../../support/scenarios/index.js'
import { OWN_WORK, SCOPED, testSupervision, WORDS } from './every-command-cases.js'

test("every scoped command is either work on one's own task, or has its words", () => {
  expect([...OWN_WORK, ...Object.keys(WORDS)].toSorted()).toEqual(SCOPED.toSorted())
})

testSupervision(useGuild(), SAMPLE)
