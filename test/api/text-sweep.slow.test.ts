import { useGuild } from '../support/guild.js'
import { SAMPLE } from '../support/scenarios/index.js'
import { testBadText } from './text-sweep-cases.js'

testBadText(useGuild(), (name) => !SAMPLE.includes(name))
