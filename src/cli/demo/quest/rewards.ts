import { expectAnswer, expectRefusal } from '../expectations.js'
import type { Character } from '../stage.js'
import { COMPLETE, LEDGER, REPUTATION } from './operations.js'
import type { Scene } from './scene.js'

async function readEarnings({ stage }: Scene, earner: Character, expected: number): Promise<void> {
  const { id, name, api } = earner
  const { reputation } = await api.query(REPUTATION, { id })
  const { nodes: entries } = await api.query(LEDGER, { id })
  const earned = entries.reduce((sum, { points }) => sum + points, 0)
  expectAnswer(`${name}'s score`, reputation.score, expected)
  expectAnswer(`the sum of ${name}'s ledger`, earned, expected)

  const badges = reputation.badges.map((badge) => `, with the badge ${badge}`).join('')
  stage.narrator.tell(`${name} earned +${earned} and is ${reputation.tier}${badges}.`)
  stage.narrator.detail(entries.map(({ reason, points }) => `${reason} +${points}`).join(', '))
}

export async function countReputation(scene: Scene): Promise<void> {
  const { narrator } = scene.stage
  const { brathon, orion, designer, backend } = scene.cast

  // This is tried first, so that the scores below show that it paid nothing.
  const again = brathon.api.mutate(COMPLETE, { id: scene.quest.code })
  const refusal = await expectRefusal('a second completion', again, 'INVALID_TRANSITION')
  narrator.tell('A quest pays once: completing it again is refused.')
  narrator.refusal(refusal)

  await readEarnings(scene, designer, 150)
  await readEarnings(scene, backend, 180)
  await readEarnings(scene, orion, 20)
}
