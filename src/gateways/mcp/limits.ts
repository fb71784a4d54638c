/** The most that a tool's reply may weigh, by `weightOf`. */
export { HEAVIEST_REPLY } from '../../platform/text-weight.js'
