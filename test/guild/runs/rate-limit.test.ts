import { expect, test } from 'vitest'
import { GuildClient, mutations, queries } from '../../../src/client/index.js'
import { useGuild } from '../../support/guild.js'
import { runOnMessage } from '../../support/runs.js'

const guild = useGuild()

test("a run that uses up its allowance leaves its listener's alone", async () => {
  const { agent, run } = await runOnMessage(guild)
  const { url } = await guild.anotherServer({ GUILD_RATE_LIMIT: '3' })
  const [runner, listener] = [run.runner, agent].map(
    ({ token }) => new GuildClient({ url, token, retries: 0 }),
  )
  for (let count = 0; count < 3; count += 1) await runner.query(queries.viewer, {})

  await expect(runner.query(queries.viewer, {})).rejects.toMatchObject({ code: 'RATE_LIMITED' })
  expect((await listener.mutate(mutations.runReport, { id: run.id })).run.status).toBe('RUNNING')
})
