import { test } from 'vitest'
import { useGuild } from '../support/guild.js'
import { SURFACE_COMMANDS } from '../support/surfaces.js'
import { playQuest } from './main-loop.js'

const guild = useGuild({ GUILD_ADMISSION: 'invite' })

test.each(Object.keys(SURFACE_COMMANDS))('the main loop passes through %s', (surface) =>
  playQuest(guild, surface, [surface]),
)
