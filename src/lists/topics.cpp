// Lists for those who have none of their own. They are model-written.
#include <array>

#include "lexigrid/themes.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"
#include "text/suggest.hpp"

namespace lexigrid {

using namespace detail;

namespace {

struct TopicRow {
  std::string_view name;
  std::string_view title;
  std::string_view words;
};

constexpr std::array<TopicRow, 45> kTopics{{
    {"animals", "Animals",
     "lion tiger elephant giraffe zebra monkey gorilla panda koala kangaroo camel rhino hippo leopard cheetah wolf fox "
     "bear deer moose rabbit squirrel beaver otter badger hedgehog raccoon skunk sloth llama bison lemur"},
    {"art", "Art",
     "paint brush canvas easel palette crayon pencil sketch chalk clay marker paper glue scissors collage mural "
     "portrait gallery museum statue pottery pattern shade pastel charcoal frame artist stencil mosaic ink design "
     "texture"},
    {"autumn", "Autumn",
     "acorn apple harvest leaves pumpkin rake scarecrow squirrel chestnut maple golden orange amber crisp breeze "
     "chilly foggy bonfire sweater scarf boots orchard cider hayride corn gourd mushroom migrate pinecone blanket "
     "frost walnut"},
    {"beach", "At the Beach",
     "sand waves shell towel bucket spade castle umbrella sunscreen seagull crab tide surf swim picnic sunhat "
     "lifeguard pier dune pebble driftwood seaweed kite boat goggles snorkel splash shore coast lighthouse paddle "
     "breeze"},
    {"birds", "Birds",
     "robin sparrow eagle hawk falcon owl parrot penguin ostrich flamingo swan goose duck pigeon dove crow raven "
     "magpie heron stork pelican puffin toucan peacock finch wren swallow woodpecker canary kiwi emu cuckoo"},
    {"body", "The Human Body",
     "head shoulder knee elbow wrist ankle finger thumb chin cheek nose mouth tongue teeth neck chest stomach heart "
     "lungs brain liver kidney muscle bone skin blood spine skull ribs eyebrow heel nerve"},
    {"camping", "Camping",
     "tent lantern compass backpack campfire trail hike canoe forest river lake stars flashlight blanket kettle rope "
     "map boots cabin hammock marshmallow ranger whistle logs matches pillow fishing explore wildlife mountain nature "
     "pegs"},
    {"christmas", "Christmas",
     "Santa reindeer sleigh stocking present tinsel wreath holly mistletoe carol angel star candle chimney snowman "
     "elves bells ribbon ornament lights pudding turkey gingerbread December family winter Rudolph manger merry cards "
     "feast toys"},
    {"clothes", "Clothes",
     "shirt trousers jeans dress skirt jacket coat sweater hoodie scarf gloves mittens socks shoes boots sandals "
     "slippers belt shorts vest blouse uniform apron helmet pocket zipper collar sleeve cardigan bonnet sneakers "
     "poncho"},
    {"colors", "Colors",
     "red orange yellow green blue indigo violet purple pink brown black white silver gold crimson scarlet maroon navy "
     "teal turquoise lime olive beige cream ivory coral lilac lavender magenta amber bronze emerald"},
    {"computers", "Computers",
     "keyboard mouse screen laptop tablet printer software hardware internet website browser email password folder "
     "download upload program code memory pixel cursor network server robot data search backup window speaker camera "
     "router battery"},
    {"cooking", "In the Kitchen",
     "bake boil roast grill simmer stir whisk chop slice peel grate mix pour recipe oven stove kettle saucepan spoon "
     "fork knife plate bowl ladle apron flour sugar dough spatula fridge toaster sieve"},
    {"countries", "Countries",
     "Canada Mexico Brazil Peru Chile Argentina France Germany Italy Spain Portugal Ireland Norway Sweden Poland "
     "Greece Egypt Kenya Ghana Morocco India China Vietnam Thailand Nepal Australia Fiji Jamaica Iceland Finland "
     "Ethiopia Cuba"},
    {"dinosaurs", "Dinosaurs",
     "fossil skeleton raptor triceratops stegosaurus diplodocus allosaurus iguanodon Jurassic Triassic Cretaceous "
     "extinct reptile herbivore carnivore predator claws horns scales spikes tail teeth eggs nest footprint volcano "
     "swamp fern amber museum meteor giant"},
    {"easter", "Easter",
     "bunny basket eggs chick lamb bonnet spring tulip daffodil lily chocolate hunt parade Sunday ribbon pastel carrot "
     "duckling blossom nest candy jellybean paint hide garden family April church bells feast hatch meadow"},
    {"farm", "On the Farm",
     "cow horse sheep goat pig chicken rooster duck goose turkey donkey calf lamb foal barn stable tractor field fence "
     "gate hay straw wheat corn milk eggs wool farmer harvest orchard meadow trough"},
    {"feelings", "Feelings",
     "happy sad angry calm excited nervous proud shy brave scared surprised bored curious lonely cheerful grumpy "
     "hopeful worried relaxed tired silly grateful confused jealous gentle kind loved patient joyful upset confident "
     "peaceful"},
    {"flowers", "Flowers",
     "rose tulip daisy lily orchid poppy violet iris sunflower daffodil bluebell lavender jasmine lilac peony pansy "
     "crocus dahlia marigold carnation lotus magnolia aster begonia geranium hyacinth snowdrop zinnia petunia foxglove "
     "clover heather"},
    {"food", "Food",
     "bread cheese pasta pizza rice noodles soup salad sandwich burger taco curry pancake waffle cereal porridge "
     "yogurt honey jam toast muffin cookie pudding sausage chicken fish beans dumpling popcorn pretzel bagel stew"},
    {"forest", "In the Forest",
     "oak pine birch maple willow cedar fern moss acorn branch trunk bark roots leaves canopy mushroom berries stream "
     "path owl deer fox badger squirrel woodpecker beetle nest burrow shade twig clearing sapling"},
    {"fruit", "Fruit",
     "apple banana orange lemon lime cherry peach pear plum mango melon kiwi papaya apricot coconut fig grape guava "
     "strawberry raspberry blueberry cranberry nectarine tangerine pomegranate lychee date olive avocado quince raisin "
     "currant"},
    {"garden", "In the Garden",
     "seed soil spade rake hose trowel compost weeds lawn hedge flower bulb sprout petal stem root greenhouse shed "
     "fence pond bench worm snail bee wheelbarrow gloves water sunshine prune plant vine herbs"},
    {"geography", "Geography",
     "mountain valley river lake ocean island desert forest glacier volcano canyon plateau plain coast delta peninsula "
     "continent equator latitude longitude compass atlas globe border capital climate tundra cliff cave lagoon strait "
     "waterfall"},
    {"halloween", "Halloween",
     "pumpkin ghost witch wizard broomstick cauldron costume candy spider cobweb bats skeleton monster vampire mummy "
     "lantern mask moon midnight spooky haunted trick treat October potion goblin owl shadow creepy howl party cape"},
    {"house", "Around the House",
     "kitchen bedroom bathroom hallway attic cellar garage garden roof chimney window door stairs ceiling floor carpet "
     "curtain sofa table chair shelf lamp mirror pillow blanket wardrobe drawer clock shower sink porch balcony"},
    {"insects", "Insects and Minibeasts",
     "beetle ladybug moth wasp hornet bumblebee cricket dragonfly firefly caterpillar spider snail slug worm centipede "
     "earwig aphid termite mosquito locust mantis cicada weevil flea gnat larva cocoon antenna wings hive nectar "
     "swarm"},
    {"jobs", "Jobs",
     "teacher doctor nurse dentist farmer baker chef pilot driver builder plumber painter artist writer singer actor "
     "dancer scientist engineer lawyer judge firefighter librarian mechanic tailor waiter astronaut carpenter florist "
     "barber sailor coach"},
    {"math", "Mathematics",
     "add subtract multiply divide equals number digit fraction decimal percent half quarter double total sum product "
     "factor prime even odd angle graph measure length width area volume pattern estimate equation average ratio"},
    {"music", "Music",
     "piano guitar violin cello flute clarinet trumpet trombone tuba drum harp banjo oboe saxophone xylophone cymbal "
     "melody rhythm tempo chord note scale song choir orchestra concert singer conductor harmony lyrics beat tune"},
    {"ocean", "The Ocean",
     "whale dolphin shark octopus squid jellyfish starfish seahorse turtle crab lobster shrimp oyster clam coral reef "
     "seaweed kelp plankton seal walrus eel tuna stingray urchin sponge wave tide current island anchor lagoon"},
    {"pets", "Pets",
     "dog cat puppy kitten rabbit hamster gerbil mouse parrot canary goldfish turtle lizard ferret pony collar leash "
     "kennel basket bowl cage treat bone brush whiskers paws tail feathers purr bark fetch cuddle"},
    {"pirates", "Pirates",
     "treasure island parrot captain crew ship sail anchor mast deck plank cannon compass map chest gold silver jewels "
     "coins flag hook patch spyglass voyage ocean storm lookout rope barrel cove cabin adventure"},
    {"school", "School",
     "teacher student classroom desk chair pencil eraser ruler notebook backpack homework lesson library reading "
     "writing spelling science history music playground lunch friend bell board crayon scissors glue paper question "
     "answer project learn"},
    {"science", "Science",
     "atom molecule energy force gravity magnet electric circuit light sound heat solid liquid oxygen carbon cell "
     "microscope telescope beaker experiment observe measure predict theory fossil crystal element matter motion "
     "friction habitat result"},
    {"shapes", "Shapes",
     "circle square triangle rectangle oval diamond star heart pentagon hexagon octagon rhombus kite crescent cube "
     "sphere cone cylinder pyramid prism spiral arrow cross curve edge corner face vertex radius diameter polygon "
     "symmetry"},
    {"space", "Space",
     "Mercury Venus Earth Mars Jupiter Saturn aurora Neptune Pluto moon star comet meteor asteroid planet galaxy "
     "nebula orbit rocket shuttle astronaut satellite telescope gravity eclipse crater solar lunar universe launch "
     "rover cosmos"},
    {"sports", "Sports",
     "soccer tennis hockey cricket rugby golf baseball basketball volleyball swimming running cycling rowing sailing "
     "skiing skating surfing boxing judo karate archery gymnastics team coach referee goal score medal trophy stadium "
     "whistle racket"},
    {"spring", "Spring",
     "blossom buds tulip daffodil crocus seedling sprout shower puddle rainbow umbrella sunshine breeze lamb chick "
     "duckling tadpole nest robin bunny bees pollen meadow garden green thaw April March bloom picnic kite hatch"},
    {"summer", "Summer",
     "sunshine beach holiday picnic lemonade watermelon popsicle swimming pool sandals shorts sunglasses camping "
     "barbecue garden hammock sprinkler bicycle July August heat shade travel festival fireworks berries lake boat "
     "kite tent surfing firefly"},
    {"thanksgiving", "Thanksgiving",
     "turkey gravy stuffing cranberry pumpkin pie corn yams potatoes rolls feast dinner family friends grateful "
     "harvest autumn November Thursday parade football gather share table leaves acorn squash pecan wishbone tradition "
     "blessing cider"},
    {"transport", "Transport",
     "car bus train tram truck taxi bicycle scooter van ferry boat ship canoe yacht submarine airplane helicopter "
     "rocket glider balloon tractor ambulance subway wagon sled skateboard engine wheel ticket station airport bridge"},
    {"valentines", "Valentine's Day",
     "heart love friend card roses flowers chocolate candy Cupid arrow hugs kindness smile sweet pink ribbon gift poem "
     "letter February caring adore cherish darling dove lace balloon bouquet together cuddle treasure admire"},
    {"vegetables", "Vegetables",
     "carrot potato onion garlic leek cabbage lettuce spinach broccoli cauliflower celery cucumber pepper pumpkin "
     "radish turnip parsnip beetroot peas beans corn kale asparagus artichoke zucchini eggplant squash yam okra "
     "sprouts fennel ginger"},
    {"weather", "Weather",
     "sunny cloudy rain snow sleet hail fog mist wind breeze gale storm thunder lightning tornado hurricane blizzard "
     "drizzle shower frost dew humid drought flood forecast climate season puddle umbrella temperature warm chilly"},
    {"winter", "Winter",
     "snowflake icicle frost blizzard sled skates skiing mittens scarf boots coat sweater blanket fireplace cocoa soup "
     "snowman igloo penguin hibernate December January February chilly freeze shiver shovel slush evergreen holly "
     "robin candle"},
}};

/// Those whose name is spelt much like it, and those that have it as a word: "whales" leads to the ocean.
std::vector<std::string> topics_near(const std::string& name) {
  const std::string word = ' ' + name.substr(0, name.size() - (name.ends_with('s') ? 1 : 0));
  std::vector<std::string> near;
  for (const TopicRow& row : kTopics) {
    const std::string words = ascii_lowercase(join({"", std::string(row.title), std::string(row.words), ""}, " "));
    if (!nearest_name(name, {std::string(row.name)}).empty()) {
      near.emplace(near.begin(), row.name);
    } else if (words.find(word + ' ') != std::string::npos || words.find(word + "s ") != std::string::npos) {
      near.emplace_back(row.name);
    }
  }
  return near;
}

}  // namespace

std::vector<std::string> topic_names() { return names_in(kTopics); }

Theme topic(std::string_view name) {
  const std::string plain = ascii_lowercase(trim(name));
  for (const TopicRow& row : kTopics) {
    if (row.name != plain) continue;
    const std::vector<std::string_view> words = split(row.words, " ");
    return {std::string(row.title), {{words.begin(), words.end()}}};
  }
  const std::vector<std::string> near = topics_near(plain);
  fail({"unknown-topic", Kind::bad_option}, "there is no topic {}; {} {}", quote(name),
       near.empty() ? "choose" : "the nearest:", one_of(near.empty() ? topic_names() : near));
}

}  // namespace lexigrid
