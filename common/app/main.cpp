// Every game starts here. Its own folder supplies theGame().

#include "app/program.hpp"

#include <cstdlib>
#include <iostream>

int main(int argc, char** argv)
{
    try {
        const Game game = theGame();
        if (const std::optional<Options> options = readOptions(game, argc, argv)) {
            run(game, *options);
        }
        return EXIT_SUCCESS;
    } catch (const std::bad_alloc&) {
        std::cerr << "There is not enough memory for this level; give it fewer objects, or smaller "
                     "pictures.\n";
        return EXIT_FAILURE;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
