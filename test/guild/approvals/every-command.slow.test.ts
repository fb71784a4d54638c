import { useGuild } from '../../support/guild.js'
import { BEYOND_SAMPLE } from '../../support/scenarios/index.js'
import { testSupervision } from './every-command-cases.js'

testSupervision(useGuild(), BEYOND_SAMPLE)
