// These read and write what the fields of a form hold, as plain values that can be compared and put back.

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement

export interface ControlState {
  name: string
  label: string
  /** Its text, or whether it is ticked. */
  value: string | boolean
  isSecret: boolean
}

/** The states of a form's fields, by a key that tells apart the boxes that share one name. */
export type ControlStates = Map<string, ControlState>

function controlsIn(element: HTMLElement): Control[] {
  return [...element.querySelectorAll<Control>('input[name], textarea[name], select[name]')]
}

function isTickable(control: Control): control is HTMLInputElement {
  return control.type === 'checkbox' || control.type === 'radio'
}

function keyOf(control: Control): string {
  return isTickable(control) ? `${control.name} ${control.value}` : control.name
}

function stateOf(control: Control): ControlState {
  const label = control.labels?.[0]?.textContent ?? control.name
  const value = isTickable(control) ? control.checked : control.value
  return { name: control.name, label, value, isSecret: control.type === 'password' }
}

export function readControls(element: HTMLElement): ControlStates {
  return new Map(controlsIn(element).map((control) => [keyOf(control), stateOf(control)]))
}

export function writeControls(element: HTMLElement, states: ControlStates): void {
  for (const control of controlsIn(element)) {
    const value = states.get(keyOf(control))?.value
    if (typeof value === 'string') control.value = value
    else if (value !== undefined && isTickable(control)) control.checked = value
  }
}

/** Returns the fields of `after` that hold something else in `before`. */
export function differing(before: ControlStates, after: ControlStates): ControlStates {
  return new Map([...after].filter(([key, { value }]) => value !== before.get(key)?.value))
}
