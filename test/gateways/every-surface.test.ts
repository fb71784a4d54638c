import { test } from 'vitest'
import { useGuild } from '../support/guild.js'
import { SURFACE_COMMANDS } from '../support/surfaces.js'
import { playQuest } from './main-loop.js'

const guild = useGuild({ GUILD_ADMISSION: 'invite' })

test('the main loop passes with every participant on a different surface', () => {
  const [first, ...others] = Object.keys(SURFACE_COMMANDS)
  return playQuest(guild, first, others)
})
