import { expect, test } from 'vitest'
import { WITHDRAWAL_RULES } from '../../../src/guild/runtime/withdrawal/table.js'
import { useGuild } from '../../support/guild.js'
import { playGames } from './game.js'
import { MODELLED_KINDS } from './inbox-invariants.js'

const guild = useGuild()

test('the model knows every kind of item that can be withdrawn', () => {
  const orders = Object.keys(WITHDRAWAL_RULES).filter((kind) => WITHDRAWAL_RULES[kind])
  expect(MODELLED_KINDS.toSorted()).toEqual(orders.toSorted())
})

test('a short game of each kind keeps every invariant', async () => {
  const turns = await playGames(guild, { seed: 1, games: 1, turns: 40 })
  expect(turns.filter(({ outcome }) => outcome === 'allowed').length).toBeGreaterThan(20)
})
