import { expect, test } from 'vitest'
import { HEAVIEST_REPLY, weightOf } from '../../src/client/text-weight.js'
import { cliFor } from '../support/cli.js'
import { useGuild } from '../support/guild.js'
import { partyOf, say } from '../support/talk.js'

const guild = useGuild()

test('`guild read --mark` prints what fits a reply, and marks no more than that', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada'])
  const texts = ['甲', '乙', '丙', '丁'].map((each) => each.repeat(1000))
  for (const text of texts) await say(person, party, text)
  const cli = await cliFor(agents[0])
  const read = () => cli.text(['read', party.code, '--mark'])
  const printed = [await read(), await read()]
  for (const each of printed) expect(weightOf(each)).toBeLessThanOrEqual(HEAVIEST_REPLY)
  expect(printed.join('').match(/[甲乙丙丁]{1000}/g)).toEqual(texts)
})
