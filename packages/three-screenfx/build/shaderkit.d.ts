// The part of shaderkit that we use. Its own typings point at its sources, which do not compile under our settings.
export function tokenize(source: string): { type: string; value: string }[];
