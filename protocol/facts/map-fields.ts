// Reads and rewrites facts by what their fields hold, so that no code lists fields by name.
import * as z from "zod";
import { declarations, type Holds, type Range, type ReplyRange } from "./fields.ts";
import { operationSchema, type Operation } from "./operations.ts";

type Places = { quote: Range; replyQuote: ReplyRange; messageOffset: number; replyOffset: number };
type ValueOf<Kind extends Holds> = Kind extends keyof Places ? Places[Kind] : string;
type Fact = Record<string, unknown>;

/** `fact` is the object that has the field. Only an optional field may be mapped to undefined. */
export type FieldMap = {
  [Kind in Exclude<Holds, "token">]?: (
    value: ValueOf<Kind>,
    fact: Fact,
  ) => ValueOf<Kind> | undefined;
};

type Walk = (value: unknown, map: FieldMap, fact: Fact) => unknown;

const ID_KINDS = ["claimId", "topicId", "domainId", "turnId"] as const;

const walks = new Map<z.core.$ZodType, Walk>();
const untouched: Walk = (value) => value;

/** Whatever does not change keeps its identity. */
export function mapFields<Value>(schema: z.ZodType<Value>, value: Value, map: FieldMap): Value {
  return walkOf(schema)(value, map, {}) as Value;
}

/** The values of the fields that hold one of `kinds`, in their order in the schema. */
export function valuesIn<Value, Kind extends keyof FieldMap>(
  schema: z.ZodType<Value>,
  value: Value,
  ...kinds: Kind[]
): ValueOf<Kind>[] {
  const values: ValueOf<Kind>[] = [];
  const collect = (found: ValueOf<Kind>): ValueOf<Kind> => (values.push(found), found);
  mapFields(schema, value, Object.fromEntries(kinds.map((kind) => [kind, collect])));
  return values;
}

export function heldBy<Kind extends keyof FieldMap>(
  operation: Operation,
  ...kinds: Kind[]
): ValueOf<Kind>[] {
  return valuesIn(operationSchema, operation, ...kinds);
}

/** The names of the fields in which an operation of this name holds an id. */
export function idFieldsOf(op: unknown): string[] {
  const { shape = {} } = operationSchema.options.find((each) => each.shape.op.value === op) ?? {};
  return Object.entries<z.ZodType>(shape)
    .filter(([, field]) => ID_KINDS.some((kind) => kind === declarations.get(field)?.holds))
    .map(([name]) => name);
}

function walkOf(schema: z.core.$ZodType): Walk {
  let walk = walks.get(schema);
  if (!walk) walks.set(schema, (walk = compile(schema)));
  return walk;
}

function compile(schema: z.core.$ZodType): Walk {
  const declared = declarations.get(schema);
  if (declared?.holds === "token") return untouched;
  if (declared) {
    const { holds, topicIf } = declared;
    return (value, map, fact) => {
      const change = map[topicIf && fact[topicIf] ? "topicId" : holds];
      return change ? change(value as never, fact) : value;
    };
  }
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable)
    return walkOf(schema.unwrap());
  if (schema instanceof z.ZodArray) return listWalk(walkOf(schema.element));
  if (schema instanceof z.ZodObject) return objectWalk(schema);
  if (schema instanceof z.ZodDiscriminatedUnion) return unionWalk(schema);
  if ([z.ZodLiteral, z.ZodEnum, z.ZodBoolean].some((keyword) => schema instanceof keyword))
    return untouched;
  throw new Error(`A stored ${schema._zod.def.type} must say what it holds.`);
}

function listWalk(walk: Walk): Walk {
  return (value, map, fact) => {
    const items = value as unknown[];
    const mapped = items.map((item) => walk(item, map, fact));
    return mapped.every((item, index) => item === items[index]) ? items : mapped;
  };
}

function objectWalk({ shape }: z.ZodObject): Walk {
  const fields = Object.entries(shape)
    .map(([name, field]) => [name, walkOf(field)] as const)
    .filter(([, walk]) => walk !== untouched);
  return (value, map) => {
    const fact = value as Fact;
    let mapped = fact;
    for (const [name, walk] of fields) {
      if (fact[name] === undefined || fact[name] === null) continue;
      const field = walk(fact[name], map, fact);
      if (field !== fact[name]) mapped = { ...mapped, [name]: field };
    }
    return mapped;
  };
}

function unionWalk({ def, options }: z.ZodDiscriminatedUnion): Walk {
  const byTag = new Map<unknown, Walk>(
    (options as z.ZodObject[]).map((each) => [each.shape[def.discriminator].value, walkOf(each)]),
  );
  return (value, map, fact) => byTag.get((value as Fact)[def.discriminator])?.(value, map, fact);
}
