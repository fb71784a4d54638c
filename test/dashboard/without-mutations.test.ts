import { expect, test } from 'vitest'
import { mutations } from '../../src/client/generated/operations.js'
import { withoutMutations } from '../../src/dashboard/language/without-mutations.js'
import { refusalsOfTheGuild } from '../support/refusal-texts.js'

test.each([
  ['Go on, and finish it with taskComplete(id: "T-1").', 'Go on, and finish it.'],
  ['Grant that first, with delegationUpdate.', 'Grant that first.'],
  [
    'Ask them with questAskToLeave, or a moderator with rulingRequest.',
    'Ask them, or a moderator.',
  ],
  ['The party "Fun with javaScript" is ACTIVE.', 'The party "Fun with javaScript" is ACTIVE.'],
  [
    'skill cannot be used together with assigneeId.',
    'skill cannot be used together with assigneeId.',
  ],
])('a person is told the step without its mutation: %s', (message, expected) => {
  expect(withoutMutations(message)).toBe(expected)
})

test('no other name is taken out of a refusal', () => {
  const lost = refusalsOfTheGuild().flatMap(({ text }) =>
    (text.match(/\b[a-z]+[A-Z]\w+/g) ?? []).filter(
      (name) => !withoutMutations(text).includes(name),
    ),
  )
  expect(lost).toContain('partyApply')
  expect(lost.filter((name) => !(name in mutations))).toEqual([])
})
