import { useGuild } from '../../support/guild.js'
import { BEYOND_SAMPLE } from '../../support/scenarios/index.js'
import { testAuthority } from './authority-cases.js'

testAuthority(useGuild(), BEYOND_SAMPLE)
