import { runInNewContext } from 'node:vm'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { WebSocket } from 'ws'
import { packageFile } from '../../src/platform/package-files.js'
import { useGuild } from '../support/guild.js'

const guild = useGuild()

test("bundles for a browser, and works with only a browser's globals", async () => {
  const { outputFiles, warnings } = await build({
    entryPoints: [packageFile('src/client/index.ts')],
    bundle: true,
    platform: 'browser',
    globalName: 'library',
    write: false,
  })
  expect(warnings).toEqual([])
  const web = {
    fetch,
    WebSocket,
    URL,
    AbortController,
    AbortSignal,
    crypto,
    setTimeout,
    clearTimeout,
  }
  const { GuildClient, mutations, subscriptions } = runInNewContext(
    `${outputFiles[0].text}; library`,
    web,
  )

  const agent = await guild.freeAgent()
  const client = new GuildClient({ url: guild.url, token: agent.token })
  const events = client.subscribe(subscriptions.activity, { after: await agent.activityCursor() })
  const { quest } = await client.mutate(mutations.questPublish, { input: { title: 'Map' } })
  expect((await events.next()).value.quest.code).toBe(quest.code)
  await client.close()
})
