import { expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { crawl } from './crawl.js'
import { plantSecrets } from './world.js'

const guild = useGuild()

// The slow sweep does this for every kind of reader, and also tries the secrets as arguments.
test('through every field, an outsider reads its own secrets and no others', async () => {
  const world = await plantSecrets(guild)
  const text = JSON.stringify(await crawl(world.readers.outsider, world))
  const read = world.secrets.filter(({ value }) => text.includes(value))
  expect(read).toEqual(world.secrets.filter(({ readers }) => readers.includes('outsider')))
})
