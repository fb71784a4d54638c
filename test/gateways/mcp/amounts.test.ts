import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { connectMcp } from '../../support/mcp.js'

const guild = useGuild()

test('an amount with two readings is refused, with a way to write each', async () => {
  const tools = await connectMcp((await guild.memberWithAgent()).agent)
  const quest = (amount) => ({ title: 'Map the marsh', reward: { amount, currency: 'EUR' } })
  expect(await tools.attempt('questPublish', quest('5.000'))).toEqual({
    isError: true,
    text: expect.stringContaining('Write 5000 for thousands, or 5.0000 for decimals'),
  })
  expect((await tools.attempt('questPublish', quest('5000'))).isError).toBe(false)
})
